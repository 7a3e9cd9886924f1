import { z } from 'zod';
import { placementSchema } from '../machines/placement';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText, choice, name } from '../schema';
import type { Task } from '../tasks/task';
import { inTeam } from '../teams/commands';
import { type Shell, type TerminalEvent, terminalSize, viewerOptions } from '../terminals/terminal';
import type { Agent, AgentCli, Backend } from './agent';

/** `tmux` and `wsh` are ClawTeam's names for an interactive terminal. */
export const backendName = choice(['pty', 'subprocess', 'tmux', 'wsh']);
export const backendOf = (word: z.output<typeof backendName>): Backend => (word === 'subprocess' ? word : 'pty');

const oneAgent = inTeam.extend({ name: z.string() });
const control = { input: oneAgent, output: shape<Agent>(), access: 'person', kind: 'write' } as const;

export const spawnInput = z.object({
  team: name.default('default'),
  name: name.optional(),
  agentType: z.string().default('general-purpose'),
  /** Gives it instructions, skills and a model, and its type if none is given. */
  role: name.optional(),
  backend: backendName.optional(),
  command: z.array(z.string()).default(() => []),
  task: boundedText.optional(),
  profile: z.string().optional(),
  /** Unset follows the `workspace` configuration. */
  workspace: z.boolean().optional(),
  repo: z.string().optional(),
  /** A commit, or another agent, for a new worktree to start from. */
  from: z.string().optional(),
  /** Unset is here; but what an agent starts runs where that agent does. */
  placement: placementSchema.optional(),
  skipPermissions: z.boolean().optional(),
  resume: z.boolean().default(false),
  replace: z.boolean().default(false),
  skills: z.array(name).default(() => []),
});

export type SpawnResult =
  | { status: 'spawned'; backend: Backend; agentName: string; agentId: string; message: string }
  | { status: 'pending'; requestId: string; agentName: string; message: string };

export interface Zombie {
  agent_name: string;
  pid: number;
  backend: string;
  spawned_at: number;
  running_hours: number;
}

export const agentCommands = {
  /** Creates the team if it is missing. A spawn that an agent may not make by itself goes to the queue. */
  'agent.spawn': { input: spawnInput, output: shape<SpawnResult>(), access: 'team', kind: 'write' },
  'agent.list': { input: inTeam, output: shape<Agent[]>(), access: 'team', kind: 'read' },
  'agent.clis': { input: z.object({}), output: shape<AgentCli[]>(), access: 'person', kind: 'read' },
  /** Returns once the whole process tree is gone. */
  'agent.stop': { ...control, isRepeatable: true },
  /** Stops the agent if it runs, and starts it again in the same worktree. */
  'agent.restart': control,
  /** A paused agent stops at its next tool call, or without hooks at the end of its turn, until it is resumed. */
  'agent.pause': control,
  'agent.resume': control,
  /** Screen and scrollback, also after exit. */
  'agent.screen': { input: oneAgent, output: shape<{ text: string }>(), access: 'person', kind: 'read' },
  /** What it last printed, without an agent CLI's input box. */
  'agent.lastLines': {
    input: oneAgent.extend({ count: z.int().min(1) }),
    output: shape<string[]>(),
    access: 'person',
    kind: 'live',
  },
  'agent.type': {
    input: oneAgent.extend({ keys: boundedText }),
    output: shape<void>(),
    access: 'person',
    kind: 'live',
  },
  'agent.resize': { input: oneAgent.extend(terminalSize.shape), output: shape<void>(), access: 'person', kind: 'live' },
  /** Streams the current run until it ends; for an agent that has exited, its last screen. */
  'agent.attach': {
    input: oneAgent.extend(viewerOptions.shape),
    event: shape<TerminalEvent>(),
    output: shape<void>(),
    access: 'person',
    kind: 'live',
  },

  /** Its name works in place of an agent's in `agent.attach`, `type`, `resize` and `screen`. It ends with its process. */
  'shell.open': {
    input: inTeam.extend({ agent: z.string() }),
    output: shape<Shell>(),
    access: 'person',
    kind: 'write',
  },
  'shell.close': { input: oneAgent, output: shape<void>(), access: 'person', kind: 'write' },

  'lifecycle.idle': {
    input: inTeam.extend({ lastTask: z.string().optional(), taskStatus: z.string().optional() }),
    output: shape<{ status: 'idle_sent'; agent: string; leader: string }>(),
    access: 'team',
    kind: 'write',
  },
  /** Reports the exit of an agent that something else started: its tasks are released and the leader is told. */
  'lifecycle.exited': {
    input: inTeam.extend({ agent: z.string(), crashed: z.boolean().default(false) }),
    output: shape<{ status: 'agent_exited'; agent: string; abandoned_tasks: Pick<Task, 'id' | 'subject'>[] }>(),
    access: 'team',
    kind: 'write',
  },
  'lifecycle.zombies': {
    input: inTeam.extend({ maxHours: z.number().min(0).default(2) }),
    output: shape<{ team: string; zombies: Zombie[] }>(),
    access: 'team',
    kind: 'read',
  },
} satisfies Contracts;
