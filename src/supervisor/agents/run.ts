import { z } from 'zod';
import { remotePlacementSchema } from '../../core/machines/placement';
import { name } from '../../core/schema';
import { PERMISSION_MODES } from '../../core/teams/settings';
import type { Team } from '../teams/team';

/** How to start an agent, and to start it again. It holds no environment, so no key. */
export const recipeSchema = z.object({
  name,
  user: z.string(),
  agentId: z.string(),
  backend: z.enum(['pty', 'subprocess']),
  /** As the person gave it, before the adapter adds its arguments. */
  command: z.array(z.string()).min(1),
  profile: z.string().optional(),
  model: z.string().optional(),
  /** The id of the GPU that is its own. */
  gpu: z.string().optional(),
  permissions: z.enum(PERMISSION_MODES),
  /** Its own instructions. With none it gets no prompt at all. */
  task: z.string().optional(),
  skills: z.array(name).default(() => []),
  cwd: z.string(),
  /** Set if `cwd` is its worktree. */
  branch: z.string().optional(),
  /** Set if it does not run on this machine. */
  placement: remotePlacementSchema.optional(),
});

/** Where a run is, if not here. The recipe's `cwd` is then a copy of this one. */
const remoteSchema = z.object({ worker: z.string(), berth: z.string(), cwd: z.string() });

/** An agent's latest run. */
export const runSchema = recipeSchema.loose().extend({
  remote: remoteSchema.optional(),
  terminalId: z.string(),
  tokenHash: z.string(),
  startedAt: z.string(),
  /** How often in a row it has been restarted after a crash. */
  restarts: z.number().default(0),
  /** With `keepsTasks`, its tasks stay its own even if it exits. */
  pause: z.object({ reason: z.string(), keepsTasks: z.boolean().optional() }).optional(),
  resumesAt: z.string().optional(),
  /** We read its usage ourselves, so what it reports is not counted again. */
  isMetered: z.boolean().optional(),
  /** Set while the process is the worktree's set-up rather than the agent: how to start the agent after it. */
  setUp: z
    .object({
      resume: z.boolean(),
      isRestart: z.boolean(),
      ignoredBefore: z.array(z.string()),
      failure: z.string().optional(),
    })
    .optional(),
  /** As its CLI names it, with the file or folder in which the CLI records it. */
  conversation: z.object({ id: z.string(), record: z.string().optional() }).optional(),
  /** Its first prompt, until that has been pasted. */
  promptToPaste: z.string().optional(),
  /** Its profile lets us type wake-ups though it reports no state. */
  wakesByTyping: z.boolean().optional(),
  /** It left for lack of work, and comes back when there is some. */
  isResting: z.boolean().optional(),
  isSuspended: z.boolean().optional(),
  /** Written before the kill, so that whoever sees the exit knows that it was meant. */
  wasStopped: z.boolean().optional(),
  /** Written last, once everything that follows from the exit has been done. */
  exit: z
    .object({ at: z.string(), pid: z.number(), exitCode: z.number().optional(), signal: z.string().optional() })
    .optional(),
});

export type Recipe = z.output<typeof recipeSchema>;
export type Remote = z.output<typeof remoteSchema>;
export type Run = z.output<typeof runSchema>;

export const PAUSED_BY_PERSON = { reason: 'Paused by you' };

/** Where the last screen of an agent's run is kept. */
export const screenFile = (team: Team, name: string): string => team.sidePath('screens', `${name}.json`);
