import type { AgentState } from '../../core/agents/agent';
import type { TerminalStatus } from '../../core/terminals/terminal';
import { adapterFor } from '../adapters';
import type { Observation } from './observations';
import type { Run } from './run';

const REPORTED_STATES: Record<string, AgentState> = {
  working: 'working',
  blocked: 'needs-you',
  idle: 'idle',
  done: 'idle',
  error: 'idle',
};

/** What a running agent has said of itself, by OSC 7501 or in its title. */
export function reportedState(run: Run, { report, title }: TerminalStatus): AgentState | undefined {
  return REPORTED_STATES[report?.state ?? adapterFor(run.command).stateInTitle?.(title) ?? ''];
}

export function stateOf(
  run: Run,
  status: TerminalStatus | undefined,
  seen: Observation,
  isPaused: boolean,
): AgentState {
  if (run.exit) return 'exited';
  if (status?.isUnreachable) return 'unreachable';
  if (!status || run.setUp) return 'starting';
  const state =
    seen.waits[0]?.state ?? (seen.dialog ? 'needs-you' : (reportedState(run, status) ?? guessedState(run, status)));
  if (state === 'needs-you' && seen.isBetweenRequests && seen.waits.length === 0) return 'working';
  if (state !== 'idle') return state;
  if (isStillStarting(run, status, seen)) return 'starting';
  return isPaused ? 'paused' : 'idle';
}

export function activityOf(state: AgentState, status: TerminalStatus | undefined, seen: Observation): string {
  if (state === 'unreachable') return '';
  const observed = state === 'working' ? seen.activity : (seen.waits[0]?.about ?? seen.dialog);
  return observed ?? status?.report?.msg ?? '';
}

/** A quiet program may be at a dialog that we do not recognise, so a guess is typed on only where that was asked for. */
export function mayBeTypedInto(run: Run, status: TerminalStatus, seen: Observation): boolean {
  if (run.backend !== 'pty' || status.hasDraft || stateOf(run, status, seen, false) !== 'idle') return false;
  if (status.report) return true;
  const isInvited = reportedState(run, status) !== undefined || run.wakesByTyping || run.promptToPaste !== undefined;
  return Boolean(isInvited && seen.isAtPrompt);
}

function guessedState(run: Run, { isPrinting }: TerminalStatus): AgentState {
  if (run.backend === 'subprocess') return 'working';
  if (adapterFor(run.command).reportsState) return 'starting';
  return isPrinting ? 'working' : 'idle';
}

/** A CLI may say that it is idle before its prompt is drawn, and for a moment before it starts on its first task. */
function isStillStarting(run: Run, status: TerminalStatus, seen: Observation): boolean {
  const { readyScreen, setUp } = adapterFor(run.command);
  if (seen.hasWorked || (status.report && status.report.state !== 'idle')) return false;
  if (readyScreen && !seen.hasShownPrompt) return true;
  return setUp !== undefined && run.task !== undefined && run.promptToPaste === undefined && status.isPrinting;
}
