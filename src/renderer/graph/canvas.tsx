import { ReactFlow, type ReactFlowProps } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import { clearSelection } from '../state/navigation';
import { Framing } from './framing';
import { MIN_ZOOM, ZoomControls } from './zoom-controls';

/** What both graphs share: the person pans and zooms, and the layout places the nodes. */
export function Canvas({ children, ...flow }: ReactFlowProps): ReactNode {
  const { nodes = [] } = flow;
  const boxes = useMemo(
    () => nodes.map(({ id, position, width = 0, height = 0 }) => ({ id, ...position, width, height })),
    [nodes],
  );
  return (
    <ReactFlow
      minZoom={MIN_ZOOM}
      maxZoom={1.5}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      onPaneClick={clearSelection}
      {...flow}
    >
      <Framing boxes={boxes} />
      <ZoomControls />
      {children}
    </ReactFlow>
  );
}
