import { type ReactNode, useMemo } from 'react';
import type { TemplateTask } from '../../core/templates/template';
import { layOut } from '../graph/lay-out';
import { COLUMN_STEP, type Point, ROW_STEP } from '../graph/structure';

const NODE = { width: 132, height: 60 };
const STEP = { x: 156, y: 72 };

interface OrderOfWorkProps {
  tasks: TemplateTask[];
  /** With these its tasks are buttons. They are places in the list. */
  chosen?: number;
  onChoose?(index: number): void;
}

/** The task graph in small. */
export function OrderOfWork({ tasks, chosen, onChoose }: OrderOfWorkProps): ReactNode {
  const Box = onChoose ? 'button' : 'div';
  const { ids, edges, places } = useMemo(() => {
    const ids = tasks.map(({ id }, index) => id ?? ` ${index}`);
    const edges = tasks.flatMap(({ blocked_by }, index) =>
      [...new Set(blocked_by)].map((id): [string, string] => [id, ids[index] as string]),
    );
    const { positions } = layOut({ ids, edges });
    const places = positions.map(({ x, y }) => ({ x: (x / COLUMN_STEP) * STEP.x, y: (y / ROW_STEP) * STEP.y }));
    return { ids, edges, places };
  }, [tasks]);
  const width = Math.max(...places.map(({ x }) => x)) + NODE.width;
  const height = Math.max(...places.map(({ y }) => y)) + NODE.height;

  function curve(ends: string[]): string {
    const [from, to] = ends.map((id) => places[ids.indexOf(id)]) as [Point, Point];
    const [x, y, toY] = [from.x + NODE.width, from.y + NODE.height / 2, to.y + NODE.height / 2];
    return `M${x} ${y}C${(x + to.x) / 2} ${y} ${(x + to.x) / 2} ${toY} ${to.x} ${toY}`;
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
    <section aria-label="Order of work" tabIndex={0} className="overflow-x-auto rounded-lg bg-frame/70 p-4">
      <div className="relative mx-auto" style={{ width, height }}>
        <svg aria-hidden width={width} height={height}>
          <path d={edges.map(curve).join('')} className="fill-none stroke-faint" />
        </svg>
        {tasks.map(({ subject, owner, role, stage }, index) => (
          <Box
            {...(onChoose && { type: 'button', 'aria-current': index === chosen, onClick: () => onChoose(index) })}
            key={ids[index]}
            title={subject}
            style={{ left: places[index]?.x, top: places[index]?.y, ...NODE }}
            className="absolute flex flex-col justify-center rounded-md border border-line-strong bg-raised px-2 text-left text-xs aria-[current=true]:ring-2 aria-[current=true]:ring-accent"
          >
            <span className="line-clamp-2 font-medium wrap-anywhere">{subject}</span>
            <span className="truncate text-faint">{owner || role || stage}</span>
          </Box>
        ))}
      </div>
    </section>
  );
}
