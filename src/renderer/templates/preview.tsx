import { Crown } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Template, TemplateTask } from '../../core/templates/template';
import { layOut } from '../graph/lay-out';
import { COLUMN_STEP, type Point, ROW_STEP } from '../graph/structure';

const NODE = { width: 132, height: 60 };
const STEP = { x: 156, y: 72 };

export function Preview({ template: { description, leader, agents, tasks } }: { template: Template }): ReactNode {
  return (
    <>
      {description && <p className="written max-w-200 text-muted">{description}</p>}
      {tasks.length > 0 && <OrderOfWork tasks={tasks} />}
      <ul aria-label="Roster" className="grid grid-cols-[repeat(auto-fill,minmax(min(240px,100%),1fr))] gap-2">
        {[leader, ...agents].map((agent) => (
          <li key={agent.name} className="rounded-lg border bg-raised p-3">
            <p className="flex items-center gap-1.5 font-medium">
              {agent === leader && <Crown role="img" aria-label="Leader" className="text-faint" />}
              <span className="truncate">{agent.name}</span>
            </p>
            <p className="truncate text-sm text-faint">
              {[agent.role ?? agent.type, agent.profile ?? agent.command?.join(' '), agent.model]
                .filter(Boolean)
                .join(' · ')}
            </p>
            <p className="mt-1.5 line-clamp-4 text-sm text-muted wrap-anywhere">{agent.task}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The task graph in small. */
function OrderOfWork({ tasks }: { tasks: TemplateTask[] }): ReactNode {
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
        {tasks.map(({ subject, owner, role }, index) => (
          <div
            key={ids[index]}
            title={subject}
            style={{ left: places[index]?.x, top: places[index]?.y, ...NODE }}
            className="absolute flex flex-col justify-center rounded-md border border-line-strong bg-raised px-2 text-xs"
          >
            <span className="line-clamp-2 font-medium wrap-anywhere">{subject}</span>
            <span className="truncate text-faint">{owner || role}</span>
          </div>
        ))}
      </div>
    </section>
  );
}
