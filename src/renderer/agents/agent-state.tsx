import {
  Activity,
  BellRing,
  CircleDashed,
  CirclePause,
  CircleStop,
  CircleX,
  Hand,
  type LucideIcon,
  Moon,
  Unplug,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgentState } from '../../core/agents/agent';
import { isOwnRequest, isPending } from '../../core/approvals/approval';
import type { TeamView } from '../../core/live/view';
import { roleOf } from '../../core/staffing/roster';
import { useTeamView } from '../state/team-view';
import { classes } from '../ui/classes';

type ShownState = AgentState | 'on-call' | 'stopped' | 'failed' | 'setting-up' | 'set-up-failed';

const LOOKS: Record<ShownState, { label: string; icon: LucideIcon; colour: string }> = {
  starting: { label: 'Starting', icon: CircleDashed, colour: 'text-faint' },
  'setting-up': { label: 'Setting up', icon: CircleDashed, colour: 'text-faint' },
  'set-up-failed': { label: 'Set-up failed', icon: CircleX, colour: 'text-danger' },
  working: { label: 'Working', icon: Activity, colour: 'text-success' },
  idle: { label: 'Idle', icon: Moon, colour: 'text-faint' },
  'needs-you': { label: 'Asking', icon: Hand, colour: 'text-attention' },
  paused: { label: 'Paused', icon: CirclePause, colour: 'text-muted' },
  unreachable: { label: 'Unreachable', icon: Unplug, colour: 'text-danger' },
  'on-call': { label: 'On call', icon: BellRing, colour: 'text-faint' },
  stopped: { label: 'Stopped', icon: CircleStop, colour: 'text-faint' },
  exited: { label: 'Exited', icon: CircleStop, colour: 'text-faint' },
  failed: { label: 'Exited', icon: CircleX, colour: 'text-danger' },
};

export function shownState({ agents, approvals, roster }: TeamView, name: string): ShownState | undefined {
  const agent = agents.get(name);
  if (agent ? agent.isResting : roleOf(roster.values().next().value?.roles ?? [], name)) return 'on-call';
  if (agent?.state === 'exited') {
    if (agent.wasStopped) return 'stopped';
    if (agent.isSettingUp) return 'set-up-failed';
    return agent.exitCode === 0 ? 'exited' : 'failed';
  }
  if (agent?.state === 'unreachable') return 'unreachable';
  if (agent?.isSettingUp) return 'setting-up';
  const awaitsAnswer = [...approvals.values()].some(
    (approval) => isPending(approval) && approval.agent === name && isOwnRequest(approval),
  );
  return awaitsAnswer ? 'needs-you' : agent?.state;
}

/** Shows nothing for a member that Swarmdeck did not start, whose state it cannot observe. */
export function AgentStateLabel({ name }: { name: string }): ReactNode {
  const state = useTeamView((view) => shownState(view, name));
  if (!state) return null;
  const { label, icon: Icon, colour } = LOOKS[state];
  return (
    <span className={classes('flex shrink-0 items-center gap-1 text-sm font-normal', colour)}>
      <Icon className="size-3" />
      {label}
    </span>
  );
}

/** Such as "12 working · 3 idle". */
export function tallyStates(view: TeamView, names: string[]): string {
  const labels = names.flatMap((name) => {
    const state = shownState(view, name);
    return state ? LOOKS[state].label : [];
  });
  return [...new Set(Object.values(LOOKS).map(({ label }) => label))]
    .filter((label) => labels.includes(label))
    .map((label) => `${labels.filter((other) => other === label).length} ${label.toLowerCase()}`)
    .join(' · ');
}

/** Why a member has no process to show. */
export function useWhyUnseen(name: string, otherwise: string): string {
  return useTeamView((view) =>
    shownState(view, name) === 'on-call' ? 'It starts when there is work or mail for it.' : otherwise,
  );
}
