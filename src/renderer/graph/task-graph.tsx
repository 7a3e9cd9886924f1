import { type Edge, MarkerType, type Node, Position, type ReactFlowProps } from '@xyflow/react';
import { Workflow } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { criticalPath } from '../../core/tasks/critical-path';
import { NewTaskButton } from '../tasks/new-task-button';
import { useIsReplay, useShownTasks } from '../tasks/shown-tasks';
import { EmptyState } from '../ui/empty-state';
import { Canvas } from './canvas';
import { addDependency, closesCycle, moveDependency, refuseCycle, removeDependency } from './dependencies';
import { DependencyEdge } from './dependency-edge';
import { CriticalPath, useGraph } from './graph-state';
import { Minimap } from './minimap';
import { Outline } from './outline';
import { FOLDED, type Layout, NODE_SIZE } from './structure';
import { FoldedNode, TaskNode } from './task-node';
import { useDetail } from './use-detail';
import { useLayout } from './use-layout';

const NODE_TYPES = { task: TaskNode, folded: FoldedNode };
const EDGE_TYPES = { dependency: DependencyEdge };
const ARROW = {
  type: MarkerType.ArrowClosed,
  color: 'var(--color-faint)',
  width: 22,
  height: 22,
  markerUnits: 'userSpaceOnUse',
};

/** Given in advance, so that an edge can be drawn to a node that is out of view. */
const HANDLES: Node['handles'] = [
  { type: 'target', position: Position.Left, x: 0, y: NODE_SIZE.height / 2, width: 0, height: 0 },
  { type: 'source', position: Position.Right, x: NODE_SIZE.width, y: NODE_SIZE.height / 2, width: 0, height: 0 },
];

export function TaskGraph({ folded }: { folded?: ReadonlySet<string> }): ReactNode {
  const layout = useLayout(folded);
  const isMarked = useGraph(({ showsCriticalPath }) => showsCriticalPath);
  const ids = useShownTasks(useShallow((tasks) => (isMarked ? criticalPath(tasks).map(({ id }) => id) : [])));
  const path = useMemo(() => new Map(ids.map((id, index) => [id, ids[index - 1]])), [ids]);
  if (!layout) return <p className="p-4 text-faint">Laying out…</p>;
  if (layout.ids.length === 0) {
    return (
      <EmptyState icon={Workflow} title="No tasks yet" action={<NewTaskButton isFirst />}>
        The graph shows which task waits for which.
      </EmptyState>
    );
  }
  return (
    <CriticalPath value={path}>
      <Flow layout={layout} />
    </CriticalPath>
  );
}

const EDITING: ReactFlowProps = {
  nodesConnectable: true,
  connectOnClick: false,
  isValidConnection: (link) => !closesCycle(link),
  onConnect: addDependency,
  onReconnect: moveDependency,
  onConnectEnd(_event, { isValid, fromNode, toNode }): void {
    if (!isValid && fromNode && toNode && fromNode.id !== toNode.id) {
      const link = { source: fromNode.id, target: toNode.id };
      if (closesCycle(link)) refuseCycle(link);
    }
  },
  onReconnectEnd(_event, edge, _end, { fromNode, toNode }): void {
    if (fromNode && !toNode) removeDependency(edge);
  },
};

/** Nodes and edges carry only ids. Each follows its own task, so a change of state redraws nothing else. */
function Flow({ layout }: { layout: Layout }): ReactNode {
  const { ids, edges, positions } = layout;
  const isReplay = useIsReplay();
  const flowNodes = useMemo(
    () =>
      positions.map(
        (position, index): Node => ({
          id: ids[index] as string,
          type: ids[index] === FOLDED ? 'folded' : 'task',
          position,
          data: {},
          handles: HANDLES,
          measured: NODE_SIZE,
          ...NODE_SIZE,
        }),
      ),
    [ids, positions],
  );
  const flowEdges = useMemo(
    () =>
      edges.map(
        ([source, target]): Edge => ({
          id: `${source}>${target}`,
          type: 'dependency',
          source,
          target,
          markerEnd: ARROW,
          reconnectable: source !== FOLDED && 'target',
        }),
      ),
    [edges],
  );
  const { isOutlined, ...shown } = useDetail(flowNodes, flowEdges);
  return (
    <Canvas
      {...shown}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      onlyRenderVisibleElements
      {...(!isReplay && EDITING)}
    >
      {isOutlined && <Outline layout={layout} />}
      <Minimap layout={layout} />
    </Canvas>
  );
}
