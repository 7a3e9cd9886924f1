import { byPriority, type Priority, type Task, type TaskStatus } from '../../core/tasks/task';
import { compareText } from '../../core/text';

import { STATUS_FLOW } from '../tasks/looks';

/** The tasks of one owner or, with none given, of the whole board. */
export interface Lane {
  owner?: string;
  columns: Record<TaskStatus, Task[]>;
}

/** Where a card can be put. */
export interface Cell {
  status: TaskStatus;
  owner?: string;
}

export interface TaskFilter {
  words: string;
  /** Empty for the unassigned. */
  owner?: string;
  priority?: Priority;
  stage?: string;
}

export function filterTasks(tasks: Iterable<Task>, { words, owner, priority, stage }: TaskFilter): Task[] {
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
  return [...tasks].filter((task) => {
    if ((owner !== undefined && task.owner !== owner) || (priority && task.priority !== priority)) return false;
    if (stage && (task.stage !== stage || task.status === 'completed')) return false;
    const text =
      wanted.length > 0
        ? `${task.id} ${task.key ?? ''} ${task.subject} ${task.owner} ${task.description}`.toLowerCase()
        : '';
    return wanted.every((word) => text.includes(word));
  });
}

const latestFirst = (a: Task, b: Task): number => compareText(b.updatedAt, a.updatedAt);

/** Open work is in the order in which it should be done; finished work shows the latest on top. */
export function laneOf(tasks: Task[], owner?: string): Lane {
  const columns: Lane['columns'] = { blocked: [], pending: [], in_progress: [], completed: [] };
  for (const task of tasks) columns[task.status].push(task);
  for (const status of STATUS_FLOW) columns[status].sort(status === 'completed' ? latestFirst : byPriority);
  return { owner, columns };
}

/** A lane for each of `owners`, even an empty one, and then for every other owner. */
export function lanesByOwner(tasks: Task[], owners: string[]): Lane[] {
  const owned = new Map(owners.map((owner): [string, Task[]] => [owner, []]));
  for (const task of tasks) if (!owned.get(task.owner)?.push(task)) owned.set(task.owner, [task]);
  return Array.from(owned, ([owner, own]) => laneOf(own, owner));
}

export type Step = [across: number, down: number];

const laneAt = (lanes: Lane[], { owner }: Cell): number =>
  lanes.findIndex((lane) => lane.owner === undefined || lane.owner === owner);

/** The cell one step away, or this one at the board's edge. */
export function cellBeside(lanes: Lane[], cell: Cell, [across, down]: Step): Cell {
  return {
    status: STATUS_FLOW[STATUS_FLOW.indexOf(cell.status) + across] ?? cell.status,
    owner: (lanes[laneAt(lanes, cell) + down] ?? lanes[laneAt(lanes, cell)])?.owner,
  };
}

/** The nearest card in that direction. */
export function cardBeside(lanes: Lane[], task: Task, [across, down]: Step): Task | undefined {
  if (down !== 0) {
    const column = lanes.flatMap(({ columns }) => columns[task.status]);
    return column[column.indexOf(task) + down];
  }
  const columns = lanes[laneAt(lanes, task)]?.columns;
  const order = across > 0 ? STATUS_FLOW : STATUS_FLOW.toReversed();
  const next = order.slice(order.indexOf(task.status) + 1).find((status) => columns?.[status].length);
  return next && columns && (columns[next][columns[task.status].indexOf(task)] ?? columns[next].at(-1));
}

/** The cards from one to another of the same column, or else the second alone. */
export function cardsBetween(lanes: Lane[], fromId: string | undefined, to: Task): Task[] {
  const column = lanes.flatMap(({ columns }) => columns[to.status]);
  const ends = [column.findIndex(({ id }) => id === fromId), column.indexOf(to)];
  return ends.includes(-1) ? [to] : column.slice(Math.min(...ends), Math.max(...ends) + 1);
}
