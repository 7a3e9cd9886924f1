import type { ReactNode } from 'react';
import { select } from '../state/navigation';
import { useTask } from '../state/team-view';
import { ListRow } from '../ui/list';
import { LookIcon, STATUS_LOOKS } from './looks';

/** A row that leads to a task. */
export function TaskLink({ id }: { id: string }): ReactNode {
  const task = useTask(id);
  if (!task) return <p className="flex h-7 flex-1 items-center px-2 text-faint">{id} (missing or damaged)</p>;
  const look = STATUS_LOOKS[task.status];
  return (
    <ListRow title={`${look.label}: ${task.subject}`} onClick={() => select('task', id)} className="min-w-0 flex-1">
      <LookIcon look={look} />
      {task.key && <span className="max-w-24 shrink-0 truncate font-mono text-xs text-faint">{task.key}</span>}
      <span className="truncate">{task.subject}</span>
    </ListRow>
  );
}
