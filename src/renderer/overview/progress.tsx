import { ChevronRight, Workflow } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { criticalPath } from '../../core/tasks/critical-path';
import { countTasks, type Task, type TaskStatus } from '../../core/tasks/task';
import { plural } from '../../core/text';
import { Avatar } from '../agents/avatar';
import { openTab, select, useIsSelected } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { LookIcon, STATUS_LOOKS } from '../tasks/looks';
import { NewTaskButton } from '../tasks/new-task-button';
import { Button } from '../ui/button';
import { NextStep } from './next-step';

const MAX_STEPS = 5;
const BARS: [TaskStatus, string][] = [
  ['completed', 'bg-success'],
  ['in_progress', 'bg-accent'],
  ['pending', 'bg-faint/60'],
  ['blocked', 'bg-active'],
];

export function Progress(): ReactNode {
  const tasks = useTeamView((view) => view.tasks);
  const counts = useMemo(() => countTasks(tasks.values()), [tasks]);
  const path = useMemo(() => criticalPath(tasks), [tasks]);
  const hasWorktrees = useTeamView(({ workspaces }) => workspaces.size > 0);
  const bars = BARS.filter(([status]) => counts[status] > 0);
  return (
    <section
      aria-label="Progress"
      className="flex flex-col gap-2.5 rounded-lg border bg-raised px-3.5 py-3 shadow-card"
    >
      <header className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h2 className="mr-auto font-medium tabular-nums">
          {counts.total > 0 ? `${counts.completed} of ${plural(counts.total, 'task')} done` : 'No tasks yet'}
        </h2>
        {counts.total === 0 && <NewTaskButton isFirst />}
        {bars.map(([status]) => (
          <span key={status} className="flex items-center gap-1.5 text-sm text-muted tabular-nums">
            <LookIcon look={STATUS_LOOKS[status]} />
            {counts[status]} {STATUS_LOOKS[status].label.toLowerCase()}
          </span>
        ))}
      </header>
      <div className="flex h-1.5 gap-0.5 empty:hidden">
        {bars.map(([status, colour]) => (
          <div key={status} className={`min-w-1 rounded-full ${colour}`} style={{ flexGrow: counts[status] }} />
        ))}
      </div>
      {hasWorktrees && counts.total > 0 && counts.completed === counts.total && <NextStep />}
      {path.length > 0 && (
        <div className="flex items-center gap-3">
          <h3 title="The longest chain of tasks that wait on one another" className="shrink-0 text-sm text-faint">
            Critical path
          </h3>
          <ol aria-label="Critical path" className="flex min-w-0 flex-1 items-center gap-1">
            {path.slice(0, MAX_STEPS).map((task) => (
              <Step key={task.id} task={task} />
            ))}
          </ol>
          <Button
            variant="ghost"
            icon={Workflow}
            title="See it in the graph"
            onClick={() => openTab('graph')}
            className="-mr-2 ml-auto text-sm"
          >
            {plural(path.length, 'step')}
          </Button>
        </div>
      )}
    </section>
  );
}

function Step({ task: { id, subject, status, owner } }: { task: Task }): ReactNode {
  const isSelected = useIsSelected('task', id);
  return (
    <li className="group/step flex max-w-fit min-w-0 flex-1 items-center gap-1 @max-xl:nth-[n+2]:hidden @max-4xl:nth-[n+3]:hidden @max-6xl:nth-[n+4]:hidden">
      <ChevronRight className="text-faint group-first/step:hidden" />
      <button
        type="button"
        title={owner ? `${subject} (${owner})` : subject}
        aria-current={isSelected}
        onClick={() => select('task', id)}
        className="flex h-7 min-w-0 items-center gap-1.5 overflow-hidden rounded-md border px-2 hover:bg-hover aria-current:border-accent"
      >
        <LookIcon look={STATUS_LOOKS[status]} />
        <span className="truncate">{subject}</span>
        {owner && <Avatar name={owner} />}
      </button>
    </li>
  );
}
