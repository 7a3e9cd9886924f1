import { Milestone, Trash2, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PRIORITIES, type Task } from '../../core/tasks/task';
import { moveToStage, useStages } from '../routing/stages';
import { openDialog } from '../state/dialogs';
import { currentTeam } from '../state/navigation';
import { membersOf, useTeamView } from '../state/team-view';
import { changeTasks } from '../tasks/actions';
import { PRIORITY_LOOKS, STATUS_FLOW, STATUS_LOOKS } from '../tasks/looks';
import { useIsReplay } from '../tasks/shown-tasks';
import { Button, IconButton } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';
import { clearMarks, useBoard } from './board-state';

const FLOATING =
  'absolute left-1/2 flex w-max max-w-[95%] -translate-x-1/2 items-center gap-1 rounded-lg border border-line-strong bg-raised shadow-float';

/** Changes the marked cards together. One that a filter hides is left alone. */
export function MarkedBar({ shown }: { shown: Task[] }): ReactNode {
  const marked = useBoard((board) => board.marked);
  const names = useTeamView(membersOf).map(({ name }) => name);
  const stages = useStages();
  const tasks = useIsReplay() || marked.size === 0 ? [] : shown.filter(({ id }) => marked.has(id));
  if (tasks.length === 0) return null;
  return (
    <section aria-label="Selected tasks" className={`${FLOATING} bottom-5 p-1 pl-3`}>
      <span className="mr-1 shrink-0 font-medium tabular-nums">{tasks.length} selected</span>
      <Menu trigger={<Button variant="ghost">Move to…</Button>}>
        {STATUS_FLOW.map((status) => (
          <MenuItem key={status} icon={STATUS_LOOKS[status].icon} onSelect={() => changeTasks(tasks, { status })}>
            {STATUS_LOOKS[status].label}
          </MenuItem>
        ))}
      </Menu>
      {stages.length > 0 && (
        <Menu trigger={<Button variant="ghost">Stage…</Button>}>
          {stages.map(({ name }) => (
            <MenuItem key={name} icon={Milestone} onSelect={() => moveToStage(tasks, name)}>
              {name}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Menu trigger={<Button variant="ghost">Assign…</Button>}>
        {['', ...new Set(names)].map((owner) => (
          <MenuItem key={owner} icon={UserRound} onSelect={() => changeTasks(tasks, { owner })}>
            {owner || 'Nobody'}
          </MenuItem>
        ))}
      </Menu>
      <Menu trigger={<Button variant="ghost">Priority…</Button>}>
        {PRIORITIES.map((priority) => (
          <MenuItem
            key={priority}
            icon={PRIORITY_LOOKS[priority].icon}
            onSelect={() => changeTasks(tasks, { priority })}
          >
            {PRIORITY_LOOKS[priority].label}
          </MenuItem>
        ))}
      </Menu>
      <IconButton
        icon={Trash2}
        label="Delete the selected tasks"
        onClick={() => openDialog({ name: 'delete-task', team: currentTeam(), tasks })}
      />
      <IconButton icon={X} label="Select none" onClick={clearMarks} />
    </section>
  );
}

export function CarryHint(): ReactNode {
  const target = useBoard((board) => board.target);
  return (
    <p aria-live="polite" className={target ? `${FLOATING} pointer-events-none bottom-17 px-3 py-1.5` : 'sr-only'}>
      {target && (
        <span>
          Move to {STATUS_LOOKS[target.status].label}
          {target.owner !== undefined && `, for ${target.owner || 'nobody'}`}
          <span className="text-faint"> · Esc cancels</span>
        </span>
      )}
    </p>
  );
}
