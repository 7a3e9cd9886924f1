import type { Edge, Node, ReactFlowProps, Viewport } from '@xyflow/react';
import { useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';

/** So many cards can all be in view without stalling the window. */
const OUTLINE_ABOVE = 100;
/** Further out than this, no card can be read. */
const OUTLINE_ZOOM = 0.5;
/** Further out than this, too many would be in view to be left there even for a frame. */
const NO_CARDS_ZOOM = 0.4;
/** So many cards can be drawn in one frame. */
const IN_PARTS_ABOVE = 40;
const PARTS = 3;
/**
 * Step 0 shows nothing, and each further one a part of the nodes and then of the edges. React Flow measures new nodes,
 * and would then draw each of their edges again.
 */
const LAST_STEP = 2 * PARTS;

interface Detail extends Pick<ReactFlowProps, 'nodes' | 'edges' | 'onViewportChange'> {
  isOutlined: boolean;
}

/**
 * How much of a graph React Flow is to draw. From afar, a large one gives way to its outline. Cards and arrows come
 * and go over a few frames, since a screenful at once would stall the window.
 */
export function useDetail(nodes: Node[], edges: Edge[]): Detail {
  const [isFar, setIsFar] = useState(false);
  const [step, setStep] = useState(1);
  const isLarge = nodes.length > OUTLINE_ABOVE;
  const isOutlined = isLarge && isFar;

  useEffect(() => {
    const towards = Math.sign((isOutlined ? 0 : LAST_STEP) - step);
    if (towards === 0) return;
    const advance = (): void => setStep((now) => (now === step ? step + towards : now));
    // A task that is posted from an animation frame runs once that frame is painted.
    const frame = requestAnimationFrame(() => setTimeout(advance));
    return () => cancelAnimationFrame(frame);
  }, [isOutlined, step]);

  function onViewportChange({ zoom }: Viewport): void {
    setIsFar(zoom < OUTLINE_ZOOM);
    // At once, or React Flow would first draw every card that the move brings into view.
    if (isLarge && zoom < NO_CARDS_ZOOM && step > 0) flushSync(() => setStep(0));
  }

  const parts = nodes.length > IN_PARTS_ABOVE ? PARTS : 1;
  const nodeParts = Math.min(step, parts);
  const edgeParts = Math.min(step - nodeParts, parts);
  return {
    isOutlined,
    onViewportChange,
    // Hidden and not left out, so that the view is framed on the whole graph.
    nodes: useMemo(
      () => nodes.map((node, index) => (index % parts < nodeParts ? node : { ...node, hidden: true })),
      [nodes, parts, nodeParts],
    ),
    edges: useMemo(() => edges.filter((_, index) => index % parts < edgeParts), [edges, parts, edgeParts]),
  };
}
