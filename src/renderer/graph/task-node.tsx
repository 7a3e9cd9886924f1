import { Handle, type NodeProps, Position } from '@xyflow/react';
import { Route } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { plural } from '../../core/text';
import { AgentName } from '../agents/avatar';
import { Clashes } from '../agents/clashes';
import { select, useIsSelected } from '../state/navigation';
import { LookIcon, LookLabel, STATUS_LOOKS } from '../tasks/looks';
import { useIsReplay, useShownTasks } from '../tasks/shown-tasks';
import { useStanding, workerOn } from '../tasks/standing';
import { classes } from '../ui/classes';
import { useIsAfterFirstRender } from '../ui/use-is-after-first-render';
import { CriticalPath, foldFinished, useGraph } from './graph-state';

/** No shadow and no dashes: without a GPU, a screenful of either takes longer to draw than all else. */
const NODE = 'pointer-events-auto flex size-full rounded-lg border px-3 py-2 text-left';

export function TaskNode({ id }: NodeProps): ReactNode {
  const isReplay = useIsReplay();
  // A pan or a zoom brings whole columns into view. Their cards are drawn after the frame that moves them there.
  const isDue = useIsAfterFirstRender();
  return (
    <>
      <Handle type="target" position={Position.Left} isConnectable={!isReplay} isConnectableStart={false} />
      {isDue && <TaskCard id={id} />}
      <Handle type="source" position={Position.Right} isConnectable={!isReplay} isConnectableEnd={false} />
    </>
  );
}

function TaskCard({ id }: { id: string }): ReactNode {
  const task = useShownTasks((tasks) => tasks.get(id));
  const isSelected = useIsSelected('task', id);
  const isCritical = use(CriticalPath).has(id);
  const isReplay = useIsReplay();
  const standing = useStanding(task);
  if (!task) return null;
  const { subject, status, owner } = task;
  return (
    <button
      type="button"
      title={standing?.detail ? `${subject}\n${standing.detail}` : subject}
      aria-current={isSelected}
      onClick={() => select('task', id)}
      className={classes(
        NODE,
        'flex-col justify-between',
        status === 'in_progress' || isCritical ? 'border-accent/60' : 'border-line-strong',
        status === 'blocked' ? 'bg-canvas' : 'bg-raised',
        isSelected && 'ring-2 ring-accent',
      )}
    >
      <span className="flex w-full justify-between gap-1">
        <span className={classes('line-clamp-2 font-medium wrap-anywhere', status === 'completed' && 'text-muted')}>
          {task.key && <span className="mr-1.5 font-mono text-xs font-normal text-faint">{task.key}</span>}
          {subject}
        </span>
        {isCritical && <Route role="img" aria-label="On the critical path" className="mt-[3px] text-accent" />}
      </span>
      <span className="flex w-full items-center justify-between gap-2 text-sm text-muted">
        <span className="mr-auto flex shrink-0 items-center gap-2">
          <LookLabel look={standing ?? STATUS_LOOKS[status]} />
          {!isReplay && <Clashes agent={workerOn(task)} isMark />}
        </span>
        {owner && <AgentName name={owner} />}
      </span>
    </button>
  );
}

export function FoldedNode(): ReactNode {
  const folded = useGraph((graph) => graph.folded);
  const count = useShownTasks(
    (tasks) => [...(folded ?? [])].filter((id) => tasks.get(id)?.status === 'completed').length,
  );
  return (
    <>
      <button
        type="button"
        title="Unfold"
        onClick={() => foldFinished(false)}
        className={classes(
          NODE,
          'items-center justify-center gap-2 border-line-strong bg-raised font-medium text-muted',
        )}
      >
        <LookIcon look={STATUS_LOOKS.completed} />
        {plural(count, 'finished task')}
      </button>
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </>
  );
}
