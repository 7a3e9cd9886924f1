import type { ReactNode } from 'react';
import type { Agent } from '../../core/agents/agent';
import { useTeamView } from '../state/team-view';
import { Due, Elapsed } from '../ui/clock';
import { AgentStateLabel } from './agent-state';

/** An agent's state, for how long, and what it is doing or why it is not. `wraps` shows a long reason whole. */
export function AgentStatus({ name, wraps }: { name: string; wraps?: boolean }): ReactNode {
  const agent = useTeamView(({ agents }) => agents.get(name));
  if (!agent) return <AgentStateLabel name={name} />;
  const text = agent.pauseReason ?? (agent.state === 'exited' ? '' : agent.activity);
  return (
    <span title={text} className="flex min-w-0 flex-1 items-start gap-1 text-sm font-normal text-faint">
      <AgentStateLabel name={name} />
      <span className={wraps ? 'wrap-anywhere' : 'truncate'}>
        <Timing agent={agent} />
        {text && ` · ${text}`}
      </span>
    </span>
  );
}

function Timing({ agent: { state, since, pauseReason, resumesAt, isResting } }: { agent: Agent }): ReactNode {
  const hasExited = state === 'exited';
  if (resumesAt) {
    return (
      <>
        · {hasExited && !pauseReason ? 'restarts' : 'resumes'} <Due at={resumesAt} />
      </>
    );
  }
  const elapsed = <Elapsed since={since} />;
  return hasExited && !isResting ? <>{elapsed} ago</> : <>for {elapsed}</>;
}
