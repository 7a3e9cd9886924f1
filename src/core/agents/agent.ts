import type { ProcessExit } from '../terminals/terminal';

export type AgentState = 'starting' | 'working' | 'idle' | 'needs-you' | 'paused' | 'unreachable' | 'exited';
export type Backend = 'pty' | 'subprocess';

/** A member whose process Swarmdeck started. */
export interface Agent extends ProcessExit {
  name: string;
  state: AgentState;
  /** When it entered that state. */
  since: string;
  /** What it says it is doing; may be empty. */
  activity: string;
  pid: number;
  cwd: string;
  branch?: string;
  /** The worker that it runs on. `pid` is of that machine, and `cwd` is a copy of its worktree there. */
  machine?: string;
  /** The agent CLI's display name, such as "Claude Code" or "Scripted". */
  cli: string;
  backend: Backend;
  /** Differs for each run, so a view knows when to attach again. */
  terminalId: string;
  /** The person has an unsent draft in its terminal, which holds its mail back. */
  hasDraft: boolean;
  /** What it needs the person for is a request in the queue, not a dialog in its terminal. */
  isInQueue?: boolean;
  /** It exited because it was told to, not by itself. */
  wasStopped?: boolean;
  /** It left for lack of work, and comes back when there is some. */
  isResting?: boolean;
  /** It was stopped along with its whole team, so resuming the team brings it back. */
  isSuspended?: boolean;
  /** Its terminal shows its worktree's set-up commands, which are running or, if it has exited, have failed. */
  isSettingUp?: boolean;
  /** Why it gets no further turn. It may still be finishing one. */
  pauseReason?: string;
  /** When it will be resumed or restarted by itself. */
  resumesAt?: string;
}

/** It was cut off rather than finished or dismissed. */
export function needsResuming({ state, isSuspended, wasStopped, exitCode, pauseReason }: Agent): boolean {
  return state === 'exited' && (wasStopped ? isSuspended === true : exitCode !== 0 || pauseReason !== undefined);
}

/** An agent CLI that Swarmdeck knows how to drive. */
export interface AgentCli {
  command: string;
  label: string;
  isUntested?: boolean;
  /** Missing if it is not installed. */
  path?: string;
}

export function describeExit({ exitCode, signal }: ProcessExit): string {
  if (signal) return `was ended by ${signal}`;
  return exitCode === undefined ? 'ended unobserved' : `exited with code ${exitCode}`;
}
