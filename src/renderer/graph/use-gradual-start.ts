import type { Edge, Node, ReactFlowProps } from '@xyflow/react';
import { useEffect, useMemo, useState } from 'react';

const MAX_NODES_AT_ONCE = 40;
const PARTS = 3;

/**
 * Shows a graph over a few frames, since a screenful at once would stall the window. Edges follow the nodes: React Flow
 * measures new nodes, and would then draw each of their edges again.
 */
export function useGradualStart(
  nodes: Node[],
  edges: Edge[],
  isShown: boolean,
): Pick<ReactFlowProps, 'nodes' | 'edges'> {
  const parts = nodes.length > MAX_NODES_AT_ONCE ? PARTS : 1;
  const [step, setStep] = useState(0);
  if (!isShown && step > 0) setStep(0);

  useEffect(() => {
    if (!isShown || step >= 2 * PARTS) return;
    // A task that is posted from an animation frame runs once that frame is painted.
    const frame = requestAnimationFrame(() => setTimeout(setStep, 0, step + 1));
    return () => cancelAnimationFrame(frame);
  }, [isShown, step]);

  const nodeParts = isShown ? Math.min(step + 1, parts) : 0;
  const edgeParts = Math.min(Math.max(0, step - parts), parts);
  return {
    // Hidden and not left out, so that the view is framed on the whole graph.
    nodes: useMemo(
      () => nodes.map((node, index) => (index % parts < nodeParts ? node : { ...node, hidden: true })),
      [nodes, parts, nodeParts],
    ),
    edges: useMemo(() => edges.filter((_, index) => index % parts < edgeParts), [edges, parts, edgeParts]),
  };
}
