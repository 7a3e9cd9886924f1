import { budgetDollars } from '../../core/costs/cost';
import { Failure } from '../../core/failure';
import { plainIssue } from '../../core/plain-issue';
import { settingsSchema, type TeamSettings } from '../../core/teams/settings';

export type Settings = Omit<TeamSettings, 'stages'> & { budget: number };
export type SettingKey = keyof Settings;

interface SettingForm {
  label: string;
  hint?: string;
  kind: 'number' | 'commands' | 'word' | 'switch' | 'text';
  /** For a word: each value's label, and what it means. */
  options?: Record<string, [label: string, meaning?: string]>;
}

const number = (label: string, hint?: string): SettingForm => ({ label, hint, kind: 'number' });
const commands = (label: string, hint: string): SettingForm => ({ label, hint, kind: 'commands' });

export const SETTING_FORMS: Record<SettingKey, SettingForm> = {
  budget: number('Budget ($)', 'Warns at 80% and pauses at 100%. Zero is none.'),
  input_price: number('Input price ($)', 'For a million tokens, where a CLI gives no cost.'),
  output_price: number('Output price ($)', 'For a million tokens.'),
  permissions: {
    label: 'Permissions',
    kind: 'word',
    options: {
      safe: ['Safe', 'Agents edit their worktree, commit and run the gates. Anything else asks you.'],
      ask: ['Ask', 'Agents ask you before they edit a file or run a command.'],
      full: ['Full', 'Agents run commands as you without asking. They can read, change or send any file of yours.'],
    },
  },
  approvals: {
    label: 'Plans, joins and shutdowns',
    kind: 'word',
    options: { human: ['Only you answer'], leader: ['You or the leader answers'] },
  },
  require_plan: {
    label: 'Require a plan',
    hint: 'No task starts without approval.',
    kind: 'switch',
  },
  allowed: commands('Never ask before', '"Allow for this team" adds to these.'),
  guarded: commands('Always ask before', 'Commands. * stands for anything.'),
  setup: commands('Set-up', 'Commands that prepare each new worktree.'),
  gates: commands(
    'Gates',
    'Commands that must pass before work is merged. They run code that agents wrote, on your computer.',
  ),
  gate_minutes: number('Minutes for a command'),
  review: { label: 'Review before merging', kind: 'word', options: { none: ['None'], human: ['By you'] } },
  max_agents: number('Agents at once'),
  max_restarts: number('Restarts after a crash'),
  max_rounds: number('Rounds of fruitless mail'),
  startup_minutes: number('Minutes to start'),
  stall_minutes: number('Minutes idle on a task'),
  task_minutes: number('Minutes for a task'),
  kickoff: { label: 'Begin with a kickoff', hint: 'The team proposes tasks for you to approve.', kind: 'switch' },
  task_keys: { label: 'Readable task keys', hint: 'Such as web-12. Always on with stages.', kind: 'switch' },
  second_opinion: {
    label: 'Second opinion',
    hint: 'A CLI or profile that reads plans and finished work for you.',
    kind: 'text',
  },
  metric: { label: 'Metric', hint: "What the team's experiments measure.", kind: 'text' },
  metric_goal: { label: 'Better results are', kind: 'word', options: { lower: ['Lower'], higher: ['Higher'] } },
  gpus: commands('GPUs', 'Ids. Each agent of a role that needs a GPU gets one.'),
  auto_resume: { label: 'Resume by itself', hint: 'Go on when a usage limit resets.', kind: 'switch' },
};

/** A setting as its control holds it. */
export type Draft = string | boolean;
export type Drafts = Partial<Record<SettingKey, Draft>>;

export function draftOf(key: SettingKey, value: Settings[SettingKey]): Draft {
  if (SETTING_FORMS[key].kind === 'switch') return Array.isArray(value) ? value.length > 0 : Boolean(value);
  return Array.isArray(value) ? value.join('\n') : String(value);
}

/** Fails, naming the field, unless every draft is valid. */
export function readDrafts(drafts: Drafts): Partial<Settings> {
  const values = Object.entries(drafts).map(([key, draft]) => [key, readDraft(key as SettingKey, draft)]);
  const { data, error } = settingsSchema
    .extend({ budget: budgetDollars.optional() })
    .safeParse(Object.fromEntries(values), { error: plainIssue });
  if (data) return data;
  const [issue] = error.issues;
  const problem =
    issue?.code === 'invalid_type' ? `Enter a${issue.expected === 'int' ? ' whole' : ''} number.` : issue?.message;
  throw new Failure('invalid', `${SETTING_FORMS[issue?.path[0] as SettingKey].label}: ${problem}`);
}

function readDraft(key: SettingKey, draft: Draft): unknown {
  if (typeof draft === 'boolean') return draft;
  const { kind } = SETTING_FORMS[key];
  if (kind === 'number') return draft.trim() === '' ? Number.NaN : Number(draft);
  return kind === 'commands' ? draft.split('\n').flatMap((line) => line.trim() || []) : draft.trim();
}
