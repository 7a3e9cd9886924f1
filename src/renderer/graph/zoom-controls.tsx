import { Panel, useReactFlow } from '@xyflow/react';
import { Minus, Plus, Scan } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button';

export const MIN_ZOOM = 0.05;
export const READABLE_ZOOM = 0.75;
export const FIT = { padding: '24px', maxZoom: 1, includeHiddenNodes: true } as const;

export function ZoomControls(): ReactNode {
  const { zoomIn, zoomOut, fitView } = useReactFlow();
  return (
    <Panel position="bottom-left" className="flex rounded-lg border bg-raised p-0.5 shadow-card">
      <IconButton icon={Minus} label="Zoom out" onClick={() => zoomOut()} />
      <IconButton icon={Plus} label="Zoom in" onClick={() => zoomIn()} />
      <IconButton icon={Scan} label="Fit to view" onClick={() => fitView(FIT)} />
    </Panel>
  );
}
