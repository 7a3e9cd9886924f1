import { useDraggable } from '@dnd-kit/core';
import { Lock, MessageSquare } from 'lucide-react';
import { type FocusEvent, memo, type ReactNode, useEffect } from 'react';
import { isInHand, type Task } from '../../core/tasks/task';
import { AgentStatus } from '../agents/agent-status';
import { AgentName } from '../agents/avatar';
import { useIsSelected } from '../state/navigation';
import { useTask, useTeamView } from '../state/team-view';
import { LookLabel, PRIORITY_LOOKS } from '../tasks/looks';
import { useIsReplay, useShownTasks } from '../tasks/shown-tasks';
import { TaskNotes } from '../tasks/standing';
import { classes } from '../ui/classes';
import { Note } from '../ui/note';
import { putDown, useBoard } from './board-state';

const CARD = 'flex w-full flex-col gap-1.5 rounded-md border bg-raised px-2.5 py-2 text-left';
const MAX_NAMED_BLOCKERS = 3;

/** The board handles its clicks and keys. */
export const Card = memo(function Card({ task }: { task: Task }): ReactNode {
  const { id } = task;
  const { setNodeRef, node, listeners } = useDraggable({ id, disabled: useIsReplay() });
  const isSelected = useIsSelected('task', id);
  const isMarked = useBoard(({ marked }) => marked.has(id));
  const isCarried = useBoard(({ carried }) => carried === id);
  const hasCursor = useBoard(({ cursor }) => cursor === id);
  useEffect(() => {
    if (hasCursor && document.activeElement?.matches('body, [data-task]')) node.current?.focus({ preventScroll: true });
  }, [hasCursor, node]);

  function leave({ relatedTarget }: FocusEvent): void {
    if (isCarried) putDown();
    if (relatedTarget && hasCursor) useBoard.setState({ cursor: undefined });
  }

  return (
    <button
      ref={setNodeRef}
      type="button"
      data-task={id}
      aria-current={isSelected}
      aria-pressed={isMarked}
      onFocus={({ target }) => target.matches(':focus-visible') && useBoard.setState({ cursor: id })}
      onBlur={leave}
      className={classes(
        CARD,
        'shadow-card aria-pressed:bg-accent/10',
        isSelected || isMarked ? 'border-accent' : 'hover:border-line-strong',
        isCarried && 'opacity-50',
      )}
      {...listeners}
    >
      <CardContent task={task} />
    </button>
  );
});

export function DraggedCard(): ReactNode {
  const id = useBoard(({ carried }) => carried ?? '');
  const count = useBoard(({ marked }) => (marked.has(id) ? marked.size : 1));
  const task = useTask(id);
  if (!task) return null;
  return (
    <div className={classes(CARD, 'cursor-grabbing border-line-strong shadow-float')}>
      <CardContent task={task} />
      {count > 1 && <span className="text-sm font-medium text-accent">and {count - 1} more</span>}
    </div>
  );
}

function CardContent({ task }: { task: Task }): ReactNode {
  const { subject, status, owner, role, lockedBy, priority, blockedBy, comments = [] } = task;
  const isReplay = useIsReplay();
  const isAtWork = useTeamView(
    ({ agents }) => !isReplay && isInHand(task) && agents.has(lockedBy) && !agents.get(lockedBy)?.pauseReason,
  );
  const isDone = status === 'completed';
  return (
    <>
      {task.key && (
        <span className="-mb-0.5 flex w-full justify-between gap-2 text-xs text-faint *:truncate">
          <span className="font-mono">{task.key}</span>
          {!isDone && task.stage && <span className="rounded bg-active px-1.5 text-muted">{task.stage}</span>}
        </span>
      )}
      <span className={classes('line-clamp-3 font-medium wrap-anywhere', isDone && 'text-muted')}>{subject}</span>
      {!isDone && blockedBy.length > 0 && <WaitingOn ids={blockedBy} />}
      {status === 'blocked' && blockedBy.length === 0 && !task.question && !task.isHeld && (
        <Note icon={Lock} colour="text-faint" label="Blocked by hand, until it is moved" />
      )}
      <TaskNotes task={task} />
      {isAtWork && (
        <span className="w-full pl-0.5">
          <AgentStatus name={lockedBy} />
        </span>
      )}
      <span className="flex w-full items-center gap-2 text-sm text-muted">
        <span className="min-w-0 flex-1">
          {owner ? (
            <AgentName name={owner} />
          ) : (
            <span className="text-faint">{role ? `For any ${role}` : 'Unassigned'}</span>
          )}
        </span>
        {comments.length > 0 && (
          <span title="Comments" className="flex items-center gap-1 text-faint">
            <MessageSquare className="size-3" />
            {comments.length}
          </span>
        )}
        {!isDone && priority !== 'medium' && <LookLabel look={PRIORITY_LOOKS[priority]} />}
      </span>
    </>
  );
}

function WaitingOn({ ids }: { ids: string[] }): ReactNode {
  const named = useShownTasks((tasks) =>
    ids
      .slice(0, MAX_NAMED_BLOCKERS)
      .map((id) => tasks.get(id)?.subject ?? id)
      .join(', '),
  );
  const others = ids.length - MAX_NAMED_BLOCKERS;
  const text = `Waiting on ${named}${others > 0 ? ` and ${others} more` : ''}`;
  return <Note icon={Lock} colour="text-faint" label={text} />;
}
