import { useReactFlow, ViewportPortal } from '@xyflow/react';
import { type MouseEvent, type ReactNode, use, useMemo } from 'react';
import { useNavigation } from '../state/navigation';
import { Blocks, pointedAt } from './blocks';
import { CriticalPath } from './graph-state';
import { COLUMN_STEP, type Layout, NODE_SIZE, type Point } from './structure';
import { READABLE_ZOOM } from './zoom-controls';

/** A click between two blocks counts too. */
const CLICK_MARGIN = COLUMN_STEP - NODE_SIZE.width;

/** A large graph from afar: blocks and lines in place of cards and arrows. A click on a block goes there. */
export function Outline({ layout }: { layout: Layout }): ReactNode {
  const { setCenter } = useReactFlow();
  const criticalPath = use(CriticalPath);
  const places = useMemo(
    () => new Map(layout.ids.map((id, index) => [id, layout.positions[index] as Point])),
    [layout],
  );
  const selected = useNavigation(({ selection }) => selection?.kind === 'task' && places.get(selection.id));
  const lines = useMemo(() => {
    const paths = { plain: '', critical: '' };
    for (const [source, target] of layout.edges) {
      const [from, to] = [places.get(source), places.get(target)] as [Point, Point];
      paths[criticalPath.get(target) === source ? 'critical' : 'plain'] +=
        `M${from.x + NODE_SIZE.width} ${from.y + NODE_SIZE.height / 2}L${to.x} ${to.y + NODE_SIZE.height / 2}`;
    }
    return paths;
  }, [layout, places, criticalPath]);

  function zoomIn(click: MouseEvent<SVGGElement>): void {
    const { x, y } = pointedAt(click);
    void setCenter(x, y, { zoom: READABLE_ZOOM });
  }

  return (
    <ViewportPortal>
      <svg role="img" aria-label="Outline of the graph" className="absolute size-px overflow-visible">
        <path d={lines.plain} strokeWidth={3} className="stroke-faint" />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the zoom buttons do this from the keyboard */}
        <g
          onClick={zoomIn}
          strokeWidth={CLICK_MARGIN}
          strokeLinejoin="round"
          className="pointer-events-auto cursor-zoom-in stroke-transparent"
        >
          <Blocks layout={layout} />
        </g>
        <g strokeWidth={16} strokeLinecap="round" className="fill-none stroke-accent">
          <path d={lines.critical} />
          {selected && <rect {...selected} {...NODE_SIZE} />}
        </g>
      </svg>
    </ViewportPortal>
  );
}
