import { z } from 'zod';
import { DEFAULT_MAX_AGENTS, MAX_RUNNING_AGENTS } from '../limits';
import { stagesSchema } from '../routing/stage';
import { choice, name } from '../schema';

/** From the strictest to the loosest. */
export const PERMISSION_MODES = ['ask', 'safe', 'full'] as const;
export type PermissionMode = (typeof PERMISSION_MODES)[number];

/** Every setting that a team has chosen. These are also keys of `[template]` and of `team set`. */
export const settingsSchema = z
  .object({
    /** Who answers plans, joins and shutdowns besides the person. */
    approvals: choice(['human', 'leader']),
    permissions: choice(PERMISSION_MODES),
    /** Everyone, or the named agents, must have a plan approved before they work on a task. */
    require_plan: z.boolean().or(z.array(z.string())),
    max_agents: z.int().min(1).max(MAX_RUNNING_AGENTS),
    /** Shell commands that must pass on the merged result before a task is completed. */
    gates: z.array(z.string().min(1)),
    /** Shell commands that make a new worktree ready to work in. What they export reaches the agent. */
    setup: z.array(z.string().min(1)),
    gate_minutes: z.number().min(0),
    /** `none`, `human` or an agent's name. */
    review: z
      .string()
      .min(1)
      .transform((word) => (/^(none|human)$/i.test(word) ? word.toLowerCase() : word)),
    /** What agents may do unasked, besides what their mode allows. "Allow for this team" adds to it. */
    allowed: z.array(z.string().min(1)),
    /** Shell commands that ask the person in every mode, besides the built-in destructive ones. */
    guarded: z.array(z.string().min(1)),
    /** How often an agent that crashes with unfinished work is started again. */
    max_restarts: z.int().min(0).max(3),
    /** Go on by itself when a usage limit resets. */
    auto_resume: z.boolean(),
    /** How often two agents may answer each other with nothing changing. Here and in the three below, 0 is no limit. */
    max_rounds: z.int().min(0),
    startup_minutes: z.number().min(0),
    task_minutes: z.number().min(0),
    /** How long an agent may sit idle on an unfinished task. */
    stall_minutes: z.number().min(0),
    /** Dollars for a million tokens, where an agent CLI gives tokens but no cost. */
    input_price: z.number().min(0),
    output_price: z.number().min(0),
    /** At launch, each role assesses the goal and the person approves a plan before there are any tasks. */
    kickoff: z.boolean(),
    /** What each task goes through, in order. */
    stages: stagesSchema,
    /** Whether tasks get keys such as `web-12`, or what those start with. A team with stages always has them. */
    task_keys: z.boolean().or(name),
    /** The profile or agent CLI that is asked about each plan and each finished task. Empty for none. */
    second_opinion: z.literal('').or(name),
    /** What the team's experiments measure, and which way is better. */
    metric: z.string().min(1),
    metric_goal: choice(['lower', 'higher']),
    /** The ids that agents of a role with `gpu` share out. */
    gpus: z.array(z.string().min(1).or(z.int().min(0).transform(String))),
  })
  .partial();

export type ChosenSettings = z.output<typeof settingsSchema>;
export type TeamSettings = Required<ChosenSettings>;

export const DEFAULT_SETTINGS: TeamSettings = {
  approvals: 'leader',
  permissions: 'safe',
  require_plan: false,
  max_agents: DEFAULT_MAX_AGENTS,
  gates: [],
  setup: [],
  gate_minutes: 20,
  review: 'none',
  allowed: [],
  guarded: [],
  max_restarts: 3,
  auto_resume: true,
  max_rounds: 8,
  startup_minutes: 2,
  task_minutes: 0,
  stall_minutes: 15,
  input_price: 3,
  output_price: 15,
  kickoff: false,
  stages: [],
  task_keys: false,
  second_opinion: '',
  metric: 'result',
  metric_goal: 'lower',
  gpus: ['0'],
};

/** What holds while the settings file is damaged, so that damage never loosens a permission. */
export const STRICTEST_SETTINGS: TeamSettings = {
  ...DEFAULT_SETTINGS,
  approvals: 'human',
  permissions: 'ask',
  require_plan: true,
  review: 'human',
};

/** What a team's task keys start with, if it has any. The random end of a name that was chosen for it is left off. */
export function keyPrefixOf(team: string, { task_keys: keys, stages }: TeamSettings): string | undefined {
  if (typeof keys === 'string') return keys;
  return keys || stages.length > 0 ? team.replace(/-[0-9a-f]{6}$/, '') : undefined;
}
