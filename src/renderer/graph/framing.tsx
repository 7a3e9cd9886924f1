import { getViewportForBounds, useReactFlow, useViewportStore, type Viewport } from '@xyflow/react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useNavigation } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import type { Point } from './structure';
import { FIT, MIN_ZOOM, READABLE_ZOOM } from './zoom-controls';

export interface Box extends Point {
  id: string;
  width: number;
  height: number;
}

const MAX_NODES_SHOWN_WHOLE = 40;
const MARGIN = 24;

/** Shown whole, a large graph could not be read, so it is framed on the selected task or on the work in hand. */
function frame(boxes: Box[], width: number, height: number): Viewport {
  const x = boxes.reduce((least, box) => Math.min(least, box.x), Infinity);
  const y = boxes.reduce((least, box) => Math.min(least, box.y), Infinity);
  const { selection } = useNavigation.getState();
  const { tasks } = useTeamView.getState();
  const centre =
    boxes.find(({ id }) => id === selection?.id) ??
    boxes.find(({ id }) => tasks.get(id)?.status === 'in_progress') ??
    boxes.find(({ id }) => tasks.has(id) && tasks.get(id)?.status !== 'completed') ??
    boxes[0];
  if (centre && boxes.length > MAX_NODES_SHOWN_WHOLE) {
    // Never so far that there is empty space above the graph or before it.
    const offset = (room: number, middle: number, start: number): number =>
      Math.min(room / 2 - middle * READABLE_ZOOM, MARGIN - start * READABLE_ZOOM);
    return {
      x: offset(width, centre.x + centre.width / 2, x),
      y: offset(height, centre.y + centre.height / 2, y),
      zoom: READABLE_ZOOM,
    };
  }
  const bounds = {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
  return getViewportForBounds(bounds, width, height, MIN_ZOOM, FIT.maxZoom, FIT.padding);
}

/** Keeps the graph in view as it grows or the window changes, until the person chooses a view of their own. */
export function Framing({ boxes }: { boxes: Box[] }): ReactNode {
  const { getViewport, setViewport, viewportInitialized } = useReactFlow();
  const width = useViewportStore((canvas) => canvas.width);
  const height = useViewportStore((canvas) => canvas.height);
  const framed = useRef<Viewport>(undefined);
  useLayoutEffect(() => {
    if (!viewportInitialized || width === 0) return;
    const [now, last] = [getViewport(), framed.current];
    if (last && Math.hypot(now.x - last.x, now.y - last.y) > 1) return;
    framed.current = frame(boxes, width, height);
    void setViewport(framed.current);
  }, [boxes, width, height, viewportInitialized, getViewport, setViewport]);
  return null;
}
