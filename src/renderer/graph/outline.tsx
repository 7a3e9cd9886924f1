import { useReactFlow, type Viewport, ViewportPortal } from '@xyflow/react';
import { type MouseEvent, type ReactNode, use, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useNavigation } from '../state/navigation';
import { Blocks, pointedAt } from './blocks';
import { CriticalPath } from './graph-state';
import { type Layout, NODE_SIZE, type Point } from './structure';
import { READABLE_ZOOM } from './zoom-controls';

/** Further out than this, no card can be read. */
const OUTLINE_ZOOM = 0.5;
/** So many cards can all be in view without stalling the window. */
const MAX_CARDS = 100;

/** Whether the graph is too large and too far away for cards. The canvas must tell it of each move. */
export function useIsOutlined({ ids }: Layout): [boolean, onViewportChange: (viewport: Viewport) => void] {
  const [isFar, setIsFar] = useState(false);
  const isLarge = ids.length > MAX_CARDS;
  function follow({ zoom }: Viewport): void {
    // At once, or React Flow would first draw every card that the move brings into view.
    if (isLarge && isFar !== zoom < OUTLINE_ZOOM) flushSync(() => setIsFar(!isFar));
  }
  return [isLarge && isFar, follow];
}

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
        <g onClick={zoomIn} className="pointer-events-auto cursor-zoom-in">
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
