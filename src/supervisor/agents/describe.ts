import type { Agent } from '../../core/agents/agent';
import type { TerminalStatus } from '../../core/terminals/terminal';
import { adapterFor } from '../adapters';
import { timestamp } from '../store/clock';
import type { Observation } from './observations';
import type { Run } from './run';
import { activityOf, stateOf } from './state';

interface Evidence {
  status?: TerminalStatus;
  seen: Observation;
  /** Why the whole team is paused, if it is. */
  hold?: string;
  /** How the same run was last shown. */
  before?: Agent;
}

/** A run as the window and the CLI show it. */
export function describeAgent(run: Run, { status, seen, hold, before }: Evidence): Agent {
  const { name, cwd, branch, backend, terminalId, exit, wasStopped } = run;
  const pauseReason = run.pause?.reason ?? (exit ? undefined : hold);
  const state = stateOf(run, status, seen, pauseReason !== undefined);
  return {
    name,
    state,
    since: exit?.at ?? (before?.state === state ? before.since : timestamp()),
    activity: run.setUp ? 'Setting up its worktree' : activityOf(state, status, seen),
    pid: status?.pid ?? exit?.pid ?? 0,
    cwd,
    branch,
    machine: run.remote?.worker,
    cli: adapterFor(run.command).label ?? run.command[0] ?? '',
    backend,
    terminalId,
    hasDraft: status?.hasDraft ?? false,
    isInQueue: seen.waits[0]?.state === 'needs-you' || undefined,
    exitCode: exit?.exitCode,
    signal: exit?.signal,
    wasStopped: exit && wasStopped,
    isResting: exit && run.isResting,
    isSuspended: exit && run.isSuspended,
    isSettingUp: run.setUp && true,
    pauseReason,
    resumesAt: run.resumesAt,
  };
}
