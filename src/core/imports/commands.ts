import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { choice, name } from '../schema';
import { inTeam } from '../teams/commands';
import type { Format } from './formats';

/** For OpenSpec tasks, which name no dependencies: one after another, group by group, or all at once. */
export const TASK_ORDERS = ['sequence', 'groups', 'none'] as const;
export type TaskOrder = (typeof TASK_ORDERS)[number];

export const RUN_CHOICES = ['none', 'all', 'only', 'up-to'] as const;
export type RunChoice = (typeof RUN_CHOICES)[number];

export interface ImportItem {
  kind: 'task' | 'role' | 'rule' | 'schedule' | 'setting';
  /** What `task` and `accept` call it. */
  key: string;
  file: string;
  line: number;
  title: string;
  detail: string;
  /** `unaccepted` is a setting that is left out until the person accepts it. */
  change: 'new' | 'changed' | 'same' | 'unaccepted';
  /** Of a task, after the import. `starts` is one that this import lets run. */
  standing?: 'held' | 'starts' | 'running' | 'done';
  taskId?: string;
  /** A setting that runs a command, loosens a check or sends something out. */
  isRisky?: boolean;
}

export interface ImportReport {
  /** Of the files' contents. */
  digest: string;
  /** Of its first OpenSpec change. */
  order?: TaskOrder;
  sources: { file: string; format: Format; change?: { name: string; repo: string } }[];
  items: ImportItem[];
  /** Every line that was skipped, and every doubt. */
  remarks: { file: string; line: number; message: string }[];
}

export const importInput = inTeam.extend({
  /** A file, or a folder to look through. */
  path: z.string().min(1),
  /** By default as in the last import, and at first `sequence`. */
  order: choice(TASK_ORDERS).optional(),
  /** Which tasks to let run. The others are held. */
  run: choice(RUN_CHOICES).default('none'),
  task: z.string().optional(),
  accept: z.array(z.string()).default(() => []),
});

const oneChange = z.object({ change: name, repo: z.string().default('') });
/** What the OpenSpec CLI printed, and whether it succeeded. */
const cliOutput = shape<{ isOk: boolean; output: string }>();

export const importCommands = {
  /** What `import.apply` would do. */
  'import.preview': { input: importInput, output: shape<ImportReport>(), access: 'person', kind: 'read' },
  /** With the digest of a preview, it refuses files that have changed since. */
  'import.apply': {
    input: importInput.extend({ digest: z.string().optional() }),
    output: shape<ImportReport>(),
    access: 'person',
    kind: 'write',
  },
  'openspec.new': { input: oneChange, output: cliOutput, access: 'person', kind: 'write' },
  'openspec.validate': { input: oneChange, output: cliOutput, access: 'person', kind: 'read' },
  /** Fails with `needs-force` while a task is not ticked. */
  'openspec.archive': {
    input: oneChange.extend({ force: z.boolean().default(false) }),
    output: cliOutput,
    access: 'person',
    kind: 'write',
  },
} satisfies Contracts;
