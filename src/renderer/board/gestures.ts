import type { KeyboardEvent, MouseEvent } from 'react';
import type { Task } from '../../core/tasks/task';
import { select, useNavigation } from '../state/navigation';
import { changeTasks } from '../tasks/actions';
import { clearMarks, mark, putDown, toggleMark, useBoard } from './board-state';
import { cardBeside, cardsBetween, cellBeside, type Lane, type Step } from './lanes';

const STEPS: Record<string, Step> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const tasksIn = (lanes: Lane[]): Task[] => lanes.flatMap(({ columns }) => Object.values(columns).flat());

/** Moves the carried card to its target, and with a marked card all the marked ones in view. */
export function drop(lanes: Lane[]): void {
  const { carried = '', target, marked } = useBoard.getState();
  putDown();
  if (!target) return;
  const moving = tasksIn(lanes).filter(({ id }) => (marked.has(carried) ? marked.has(id) : id === carried));
  // A move within a lane reassigns nothing, though marked cards of other lanes come along.
  const owner = moving.find(({ id }) => id === carried)?.owner === target.owner ? undefined : target.owner;
  const changed = moving.filter((task) => task.status !== target.status || (owner ?? task.owner) !== task.owner);
  void changeTasks(changed, { status: target.status, owner });
}

export function clickCard(lanes: Lane[], task: Task, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  const { selection } = useNavigation.getState();
  const { marked } = useBoard.getState();
  const anchor = selection?.kind === 'task' ? selection.id : undefined;
  if (shiftKey) mark(cardsBetween(lanes, [...marked].at(-1) ?? anchor, task).map(({ id }) => id));
  else if (ctrlKey || metaKey) {
    if (marked.size === 0 && anchor && anchor !== task.id) mark([anchor]);
    toggleMark(task.id);
  } else {
    clearMarks();
    select('task', task.id);
  }
}

export function pressOnCard(lanes: Lane[], task: Task, event: KeyboardEvent): void {
  const act = useBoard.getState().target ? whileCarrying : whileBrowsing;
  if (!event.altKey && act(lanes, task, event)) event.preventDefault();
}

function whileCarrying(lanes: Lane[], task: Task, { key, repeat }: KeyboardEvent): boolean {
  const step = STEPS[key];
  if (step) useBoard.setState(({ target = task }) => ({ target: cellBeside(lanes, target, step) }));
  else if (key === 'Escape') putDown();
  else if (key !== ' ' && key !== 'Enter') return false;
  else if (!repeat) drop(lanes);
  return true;
}

function whileBrowsing(lanes: Lane[], task: Task, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const step = STEPS[key];
  if (ctrlKey || metaKey) {
    if (key === 'a') mark(tasksIn(lanes).map(({ id }) => id));
    return key === 'a';
  }
  if (step) {
    const { id } = cardBeside(lanes, task, step) ?? task;
    if (shiftKey) mark([task.id, id]);
    useBoard.setState({ cursor: id });
  } else if (key === ' ') useBoard.setState({ carried: task.id, target: cellBeside(lanes, task, [0, 0]) });
  else if (key === 'x') toggleMark(task.id);
  else if (key === 'Escape' && useBoard.getState().marked.size > 0) clearMarks();
  else return false;
  return true;
}
