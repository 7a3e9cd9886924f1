import { Panel, useReactFlow, useViewportStore } from '@xyflow/react';
import { type PointerEvent, type ReactNode, useMemo } from 'react';
import { Blocks, pointedAt } from './blocks';
import { type Layout, NODE_SIZE } from './structure';

/**
 * The whole graph, shown while part of it is out of view. React Flow's own minimap makes a component of
 * every node, which stalls the window on a large graph.
 */
export function Minimap({ layout }: { layout: Layout }): ReactNode {
  const { setCenter } = useReactFlow();
  const canvas = useViewportStore();
  const [x, y, zoom] = canvas.transform;
  const { width, height } = useMemo(
    () => ({
      width: layout.positions.reduce((most, place) => Math.max(most, place.x + NODE_SIZE.width), 1),
      height: layout.positions.reduce((most, place) => Math.max(most, place.y + NODE_SIZE.height), 1),
    }),
    [layout],
  );
  if (x >= 0 && y >= 0 && x + width * zoom <= canvas.width && y + height * zoom <= canvas.height) return null;

  function goTo(pointer: PointerEvent<SVGSVGElement>): void {
    if (pointer.buttons !== 1) return;
    const point = pointedAt(pointer);
    void setCenter(point.x, point.y, { zoom });
  }

  return (
    <Panel
      position="bottom-right"
      className="overflow-hidden rounded-lg border border-line-strong bg-canvas p-2 shadow-float"
    >
      <svg
        role="img"
        aria-label="Minimap"
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio={Math.max(width / height, height / width) > 4 ? 'none' : undefined}
        onPointerDown={goTo}
        onPointerMove={goTo}
        className="h-24 w-40 touch-none overflow-visible"
      >
        <Blocks layout={layout} />
        <rect
          x={-x / zoom}
          y={-y / zoom}
          width={canvas.width / zoom}
          height={canvas.height / zoom}
          vectorEffect="non-scaling-stroke"
          className="fill-accent/10 stroke-accent"
        />
      </svg>
    </Panel>
  );
}
