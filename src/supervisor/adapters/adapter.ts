import type { z } from 'zod';
import type { Usage } from '../../core/costs/cost';
import type { ToolUse } from '../../core/permissions/rules';
import type { EndpointVariables } from '../../core/profiles/profile';
import type { Environment } from '../../core/protocol/messages';
import type { PermissionMode } from '../../core/teams/settings';

export interface Launch {
  /** The arguments that the person and their profile gave. Ours go after them. */
  given: string[];
  name: string;
  cwd: string;
  isInteractive: boolean;
  permissions: PermissionMode;
  /** Missing if there is none, or if it is pasted. */
  prompt?: string;
  systemPrompt?: string;
  model?: string;
  /** The conversation to resume. */
  sessionId?: string;
}

/** What the supervisor has ready for a CLI that can use it. */
export interface Provisions {
  env: Environment;
  /** A folder of ours for this agent's files, outside its checkout. */
  folder: string;
  /** The path of the `clawteam` command, which serves its hooks. */
  clawteam: string;
  /** What it may do unasked. */
  rules: string[];
  /** The team's patterns of commands that always ask, for a CLI that has no hook before a tool. */
  guarded: string[];
  /** The folders outside its working folder that a sandbox must let it write to. */
  writable(): Promise<string[]>;
}

/** How a CLI is tied to the supervisor for one launch. */
export interface Setup {
  /** They go between the given arguments and the adapter's own. */
  args: string[];
  env?: Record<string, string>;
  /** Texts to write first, by path. */
  files?: Record<string, string>;
  /** For a CLI that has no hook to say so. */
  conversation?: Conversation;
}

export interface Conversation {
  id: string;
  /** The file or folder in which the CLI records it. */
  record?: string;
}

/** What one reply of the model used. */
export type Reading = Usage & { id: string; provider: string; model: string };

/** A dialog that was recognised on the screen. */
export interface Dialog {
  /** What it asks, in a few words. */
  about: string;
  /** Set if it asks to use a tool, and so can be answered from the queue. */
  request?: ToolUse & { keys: { allow: string; deny: string } };
}

/** How to drive one agent CLI. Only `commands` and `args` are needed; each further part makes more of it work. */
export interface Adapter {
  label?: string;
  /** The names of its executable; the first is the usual one. */
  commands: string[];
  /** Written from its documentation, and never run by our tests. */
  isUntested?: boolean;
  args(launch: Launch): string[];
  /** Variables that it cannot start without. */
  env?: Record<string, string>;
  endpoint?: EndpointVariables;
  /** The folder in the user's home that holds its `skills` folder, and the variable that can move it. */
  skillsIn?: { folder: string; movedBy?: string };
  /** In a terminal it cannot take this launch's prompt as an argument, so that is pasted once it is ready. */
  pastesPrompt?(launch: Launch): boolean;
  /** What goes before a prompt to have it answered once, where ClawTeam's arguments for that are not the CLI's. */
  answerOnce?: string[];
  /** What keeps it from changing or running anything while it answers once, in an empty folder of ours. */
  readOnly?: { args?: string[]; env?: Record<string, string> };
  /** How long it needs between a paste and Enter. */
  settleMs?: number;

  /** It says when it is idle, so it is `starting` until it has said anything, and it can be told to end its turn. */
  reportsState?: boolean;
  /** For a CLI that says so in its title, not by OSC 7501. */
  stateInTitle?(title: string): 'idle' | 'working' | 'blocked' | undefined;
  /** What its screen shows when it can take a paste, for a CLI that says it is idle too early. */
  readyScreen?: RegExp;
  /** For a CLI whose dialogs are not plain questions or menus. */
  findDialog?(screen: string): Dialog | undefined;

  setUp?(launch: Launch, provisions: Provisions): Setup | Promise<Setup>;
  hooks?: {
    /** It shows a dialog of its own while the permission hook waits. */
    isAskedOnScreen: boolean;
    /** The tools that it cannot be made to ask about, so that in `ask` mode we do. */
    unaskedTools?: string[];
  };
  usage?: {
    /** The JSON-lines files of a conversation, if they are not just its record. */
    files?(record: string, id: string): Promise<string[]>;
    /** Reads a line, or fails if it holds no usage. */
    line: z.ZodType<Reading>;
  };
}

/** A flag with its value, or nothing if there is no value. */
export const option = (flag: string, value: string | undefined): string[] => (value === undefined ? [] : [flag, value]);

/** The same, unless the person has given that flag themselves. */
export function defaultOption({ given }: Launch, flags: [string, ...string[]], value: string | undefined): string[] {
  return given.some((word) => flags.includes(word.split('=')[0] ?? '')) ? [] : option(flags[0], value);
}

export const modelOption = (launch: Launch): string[] => defaultOption(launch, ['--model', '-m'], launch.model);

export const ifFull = ({ permissions }: Launch, flag: string): string[] => (permissions === 'full' ? [flag] : []);
