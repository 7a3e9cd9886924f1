import { type MouseEvent, type ReactNode, useMemo } from 'react';
import type { TaskStatus } from '../../core/tasks/task';
import { useShownTasks } from '../tasks/shown-tasks';
import { type Layout, NODE_SIZE, type Point } from './structure';

const FILLS: Record<TaskStatus, string> = {
  blocked: 'fill-line-strong',
  pending: 'fill-faint',
  in_progress: 'fill-accent',
  completed: 'fill-success/70',
};

/** Every task as a block in the colour of its status. However many there are, they make four paths. */
export function Blocks({ layout: { ids, positions } }: { layout: Layout }): ReactNode {
  const tasks = useShownTasks((all) => all);
  return useMemo(() => {
    const paths = { blocked: '', pending: '', in_progress: '', completed: '' };
    for (const [index, { x, y }] of positions.entries()) {
      // The one node that is no task stands for finished ones.
      paths[tasks.get(ids[index] as string)?.status ?? 'completed'] +=
        `M${x} ${y}h${NODE_SIZE.width}v${NODE_SIZE.height}h-${NODE_SIZE.width}z`;
    }
    return Object.entries(paths).map(([status, path]) => (
      <path key={status} d={path} className={FILLS[status as TaskStatus]} />
    ));
  }, [ids, positions, tasks]);
}

/** Where the pointer is, in the units of the drawing that it is over. */
export const pointedAt = ({ currentTarget, clientX, clientY }: MouseEvent<SVGGraphicsElement>): Point =>
  new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
