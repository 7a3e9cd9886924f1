import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { Task } from '../../core/tasks/task';
import { useWhyUnseen } from '../agents/agent-state';
import { AgentStatus } from '../agents/agent-status';
import { AgentName } from '../agents/avatar';
import { Clashes } from '../agents/clashes';
import { formatCost } from '../costs/spending';
import { select, useSelectedAgent, useTeamName } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { LookIcon, STATUS_LOOKS } from '../tasks/looks';
import { revealTerminal } from '../terminals/state';
import { classes } from '../ui/classes';
import { useLastLines } from './use-last-lines';

export type Concern = 'needs-you' | 'stuck' | 'none';

const BORDERS: Record<Concern, string> = { 'needs-you': 'border-attention/70', stuck: 'border-danger/60', none: '' };

interface AgentTileProps {
  name: string;
  /** What it is doing, or else what it will do next. */
  task?: Task;
  concern: Concern;
  lineCount: number;
}

export const AgentTile = memo(function AgentTile({ name, task, concern, lineCount }: AgentTileProps): ReactNode {
  const team = useTeamName();
  const agent = useTeamView(({ agents }) => agents.get(name));
  const cost = useTeamView((view) => {
    const spending = view.cost.get(team)?.spendingByAgent[name];
    return spending?.cents ? formatCost(spending) : '';
  });
  const whyUnseen = useWhyUnseen(name, 'Swarmdeck did not start it, so cannot see it.');
  const isSelected = useSelectedAgent() === name;
  const tile = useRef<HTMLElement>(null);
  const lines = useLastLines(agent, lineCount, tile);

  useEffect(() => {
    if (isSelected) tile.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);

  return (
    <article
      ref={tile}
      aria-label={name}
      aria-current={isSelected}
      className={classes(
        'flex min-w-0 scroll-m-3 flex-col rounded-lg border bg-raised p-1 shadow-card',
        isSelected ? 'border-accent ring ring-accent' : BORDERS[concern],
      )}
    >
      <button
        type="button"
        title={name}
        onClick={() => select('agent', name)}
        className="rounded-md px-2 py-1 text-left hover:bg-hover"
      >
        <span className="flex items-center gap-2 font-medium">
          <AgentName name={name} />
          <Clashes agent={name} isMark />
          <span className="ml-auto text-sm font-normal text-faint tabular-nums">{cost}</span>
        </span>
        <span className="flex pl-0.5">
          <AgentStatus name={name} />
        </span>
      </button>
      {task ? (
        <button
          type="button"
          title={`${STATUS_LOOKS[task.status].label}: ${task.subject}`}
          onClick={() => select('task', task.id)}
          className="flex h-6 items-center gap-1.5 rounded-md px-2 text-left hover:bg-hover"
        >
          <LookIcon look={STATUS_LOOKS[task.status]} />
          <span className="truncate">{task.subject}</span>
        </button>
      ) : (
        <p className="flex h-6 items-center px-2 text-faint">No task</p>
      )}
      {agent ? (
        <button
          type="button"
          title="Open its terminal"
          onClick={() => revealTerminal(name)}
          style={{ height: `${lineCount}lh` }}
          className="relative mt-1 box-content flex w-[calc(100%-1rem)] flex-col justify-end rounded-md bg-hover px-2 py-1 text-left font-mono text-xs text-muted hover:text-ink"
        >
          <span className="sr-only">Open the terminal of {name}:</span>
          {lines.map((line, row) => (
            <span key={row} className="w-full truncate">
              {line}
            </span>
          ))}
        </button>
      ) : (
        <p className="px-2 py-1 text-sm text-faint">{whyUnseen}</p>
      )}
    </article>
  );
});
