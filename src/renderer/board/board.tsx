import { DndContext, DragOverlay, PointerSensor, pointerWithin, useSensor, useSensors } from '@dnd-kit/core';
import { SearchX, SquareKanban } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useDeferredValue, useEffect, useMemo } from 'react';
import type { Task } from '../../core/tasks/task';
import { membersOf, useTeamView } from '../state/team-view';
import { STATUS_FLOW } from '../tasks/looks';
import { NewTaskButton } from '../tasks/new-task-button';
import { useIsReplay, useShownTasks } from '../tasks/shown-tasks';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { useIsAfterFirstRender } from '../ui/use-is-after-first-render';
import { BoardBar } from './board-bar';
import { NO_FILTER, putDown, useBoard } from './board-state';
import { DraggedCard } from './card';
import { Column } from './column';
import { clickCard, drop, pressOnCard } from './gestures';
import { LaneGrid } from './lane-grid';
import { type Cell, filterTasks, type Lane, laneOf, lanesByOwner } from './lanes';
import { CarryHint, MarkedBar } from './marked-bar';

/** A press that moves less than this is a click. */
const POINTER_OPTIONS = { activationConstraint: { distance: 4 } };

export function Board(): ReactNode {
  const tasks = useShownTasks((all) => all);
  const members = useTeamView(membersOf);
  const hasLanes = useBoard((board) => board.hasLanes);
  const filter = useDeferredValue(useBoard((board) => board.filter));
  const shown = useMemo(() => filterTasks(tasks.values(), filter), [tasks, filter]);
  const isFiltered = shown.length < tasks.size;
  const lanes = useMemo(
    () =>
      hasLanes ? lanesByOwner(shown, isFiltered ? [] : ['', ...members.map(({ name }) => name)]) : [laneOf(shown)],
    [shown, hasLanes, isFiltered, members],
  );
  // Sorting a large team and drawing its first cards are too much for one task.
  const isDue = useIsAfterFirstRender();
  useEffect(() => () => useBoard.setState({ cursor: undefined, carried: undefined, target: undefined }), []);

  if (tasks.size === 0) {
    return (
      <EmptyState icon={SquareKanban} title="No tasks yet" action={<NewTaskButton isFirst />}>
        Tasks appear here as you or the team's leader create them.
      </EmptyState>
    );
  }
  const clear = <Button onClick={() => useBoard.setState({ filter: NO_FILTER })}>Clear the filters</Button>;
  return (
    <div className="relative flex h-full flex-col">
      <BoardBar count={isFiltered ? `${shown.length} of ${tasks.size}` : ''} />
      {shown.length > 0 ? (
        isDue && <Cards lanes={lanes} />
      ) : (
        <EmptyState icon={SearchX} title="No task matches" action={clear}>
          The search looks in subjects, descriptions, owners and ids.
        </EmptyState>
      )}
      <MarkedBar shown={shown} />
      <CarryHint />
    </div>
  );
}

/** A card names its task and leaves its events to this, so that it is drawn again only when its task changes. */
function Cards({ lanes }: { lanes: Lane[] }): ReactNode {
  const tasks = useShownTasks((all) => all);
  const isReplay = useIsReplay();
  const sensors = useSensors(useSensor(PointerSensor, POINTER_OPTIONS));
  const [whole] = lanes;

  function onCard<Event extends SyntheticEvent>(
    act: (lanes: Lane[], task: Task, event: Event) => void,
  ): (event: Event) => void {
    return (event: Event): void => {
      const task = tasks.get((event.target as Element).closest<HTMLElement>('[data-task]')?.dataset.task ?? '');
      if (task && !isReplay) act(lanes, task, event);
    };
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      onDragStart={({ active }) => useBoard.setState({ carried: String(active.id) })}
      onDragOver={({ over }) => useBoard.setState({ target: over?.data.current as Cell | undefined })}
      onDragCancel={putDown}
      onDragEnd={() => drop(lanes)}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: these are the events of the buttons within */}
      <div
        onClick={onCard(clickCard)}
        onKeyDown={onCard(pressOnCard)}
        className="flex min-h-0 flex-1 gap-2 overflow-x-auto p-3"
      >
        {whole && whole.owner === undefined ? (
          STATUS_FLOW.map((status) => <Column key={status} status={status} tasks={whole.columns[status]} />)
        ) : (
          <LaneGrid lanes={lanes} />
        )}
      </div>
      <DragOverlay dropAnimation={null}>
        <DraggedCard />
      </DragOverlay>
    </DndContext>
  );
}
