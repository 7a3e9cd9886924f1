import { z } from 'zod';
import { MAX_RUNNING_AGENTS } from '../../core/limits';
import type { Load } from '../../core/machines/machine';
import { type Signatures, shape } from '../../core/protocol/contract';
import { name } from '../../core/schema';
import { ptyHostCommands } from '../../core/terminals/host-commands';
import type { SavedScreen, TerminalStatus } from '../../core/terminals/terminal';
import type { Conversation } from '../adapters/adapter';
import type { LaunchOrder, Prepared } from '../agents/launch';
import type { Process } from '../agents/processes';
import type { Total } from '../costs/meter';
import { objectId, type WorkState, workStateSchema } from '../git/transfer';

export const offerSchema = z.object({
  name,
  roles: z.array(z.string().min(1)),
  capacity: z.int().min(1).max(MAX_RUNNING_AGENTS),
});
export type Offer = z.output<typeof offerSchema>;

/** The first message on a link. A worker makes up its own `token`, and an invitation lets it register that. */
export const helloSchema = z.object({
  version: z.number(),
  token: z.string().min(1),
  worker: offerSchema.extend({ invitation: z.string().optional() }).optional(),
});
export type Hello = z.output<typeof helloSchema>;

/** A berth is one agent's place on a worker: a folder, `<team>-<key>/<agent>`, with its worktree and its files. */
const inBerth = z.object({ berth: z.string().regex(/^\w[\w.-]*\/\w[\w.-]*$/) });
const environment = z.record(z.string(), z.string());
const nothing = z.object({});
const done = shape<void>();

/** Either side serves this: a bundle from the repository of a berth. */
const giveCode = {
  input: inBerth.extend({ commit: objectId, known: z.array(objectId) }),
  event: shape<Uint8Array>(),
  output: done,
};

/** What a worker asks for itself. Any other call on its link is one of its agents'. */
export const supervisorCommands = {
  'code.give': giveCode,
  /** Returns once its agents have ended and their work is fetched. */
  'worker.leave': { input: nothing, output: done },
} satisfies Signatures;

const { supervise: _supervise, shutdown: _shutdown, hold: _hold, ...terminalCommands } = ptyHostCommands;

/** What the supervisor asks of a worker: its pty-host's commands, and what has to be done where the agent is. */
export const workerCommands = {
  ...terminalCommands,
  /** Emits every terminal at once, then those that change. */
  'terminals.watch': { input: nothing, event: shape<TerminalStatus[]>(), output: done },
  'load.watch': { input: nothing, event: shape<Load>(), output: done },

  'code.give': giveCode,
  'code.take': { input: inBerth.extend({ commit: objectId, branch: z.string().optional() }), output: done },
  'berth.open': {
    input: inBerth.extend({
      team: name,
      branch: z.string(),
      state: workStateSchema,
      /** Git settings for the repository, where the worker has none of its own. */
      settings: environment,
      /** The `shallow` file of a repository that lacks its early history. */
      shallow: z.string().optional(),
    }),
    output: shape<{ cwd: string }>(),
  },
  /** Nothing if there is no worktree. */
  'berth.capture': { input: inBerth, output: shape<WorkState | undefined>() },
  'berth.commit': { input: inBerth.extend({ message: z.string() }), output: shape<boolean>() },
  'berth.bringIn': { input: inBerth.extend({ team: name }), output: shape<string | undefined>() },
  'berth.screen': { input: inBerth, output: shape<SavedScreen | undefined>() },

  /** Here and below, `env` is added to the worker's own environment. */
  'launch.prepare': {
    input: inBerth.extend({ order: z.custom<LaunchOrder>(), script: z.string().optional() }),
    output: shape<Prepared & Pick<Process, 'file'>>(),
  },
  'setUp.prepare': {
    input: inBerth.extend({ commands: z.array(z.string()), env: environment }),
    output: shape<Process>(),
  },
  'setUp.exported': { input: inBerth.extend({ env: environment }), output: shape<Record<string, string>>() },
  'usage.read': {
    input: inBerth.extend({ command: z.array(z.string()), conversation: z.custom<Conversation>() }),
    output: shape<Total | undefined>(),
  },
} satisfies Signatures;

export type SupervisorCommands = typeof supervisorCommands;
export type WorkerCommands = typeof workerCommands;
