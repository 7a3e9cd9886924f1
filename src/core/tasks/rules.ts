import { Failure } from '../failure';
import { isHandedIn } from '../merging/work';
import { dependenciesOf, type Task, type TaskStatus } from './task';

export type TaskLookup = (id: string) => Task | undefined;

/**
 * Files each dependency as finished or not, and blocks or unblocks the task to match. One that cannot be looked up
 * stays where it is, so a damaged file never counts as done. Gives the same object if there is nothing to change.
 */
export function settle(task: Task, lookUp: TaskLookup): Task {
  const hasStarted = task.status === 'in_progress' || task.status === 'completed';
  const finished = task.blockedBy.filter((id) => lookUp(id)?.status === 'completed');
  const reopened = hasStarted
    ? []
    : (task.unblockedBy ?? []).filter((id) => (lookUp(id)?.status ?? 'completed') !== 'completed');
  if (finished.length + reopened.length === 0) return task;
  return withDependencies(
    task,
    move(task.blockedBy, finished, reopened),
    move(task.unblockedBy ?? [], reopened, finished),
  );
}

export function addDependencies(task: Task, ids: string[], lookUp: TaskLookup): Task {
  const known = new Set(dependenciesOf(task));
  const added = ids.filter((id) => !known.has(id));
  if (added.length === 0) return task;
  const finished = added.filter((id) => lookUp(id)?.status === 'completed');
  const open = move(added, finished, []);
  return withDependencies(task, move(task.blockedBy, [], open), move(task.unblockedBy ?? [], [], finished));
}

export function removeDependencies(task: Task, ids: string[]): Task {
  if (!dependenciesOf(task).some((id) => ids.includes(id))) return task;
  return withDependencies(task, move(task.blockedBy, ids, []), move(task.unblockedBy ?? [], ids, []));
}

/** Whether any of `from` is, or depends through any number of tasks on, any of `targets`. */
export function reaches(from: string[], targets: string[], lookUp: TaskLookup): boolean {
  const seen = new Set(from);
  for (const id of seen) {
    if (targets.includes(id)) return true;
    const task = lookUp(id);
    for (const next of task ? dependenciesOf(task) : []) seen.add(next);
  }
  return false;
}

export interface StatusChange {
  status: TaskStatus;
  actor: string;
  force: boolean;
  now: string;
  isDead(agent: string): boolean;
}

export function changeStatus(before: Task, change: StatusChange): Task {
  const { status, actor, now } = change;
  if (!change.force) checkStatusChange(before, change);
  if (status === 'blocked') return { ...before, status, work: workAfter(before, status) };
  const task = { ...before, question: undefined, isHeld: undefined, work: workAfter(before, status) };
  if (status === 'in_progress') {
    return {
      ...task,
      status,
      lockedBy: actor,
      lockedAt: now,
      startedAt: task.startedAt || now,
      owner: task.owner || actor,
    };
  }
  const unlocked = { ...task, status, lockedBy: '', lockedAt: '' };
  const seconds = Math.round((Date.parse(now) - Date.parse(task.startedAt)) / 10) / 100;
  if (status === 'pending' || task.status === 'completed' || Number.isNaN(seconds)) return unlocked;
  return { ...unlocked, metadata: { ...task.metadata, duration_seconds: Math.max(0, seconds) } };
}

/** Gives up a task whose holder is gone. Its owner stays. */
export function release(task: Task): Task {
  return {
    ...task,
    status: task.blockedBy.length > 0 || task.question || task.isHeld ? 'blocked' : 'pending',
    lockedBy: '',
    lockedAt: '',
    work: undefined,
  };
}

/** Blocks a task on a question. Whoever holds it keeps it. */
export function awaitAnswer(task: Task, question: string, asker: string): Task {
  if (task.status === 'completed') throw new Failure('conflict', `Task ${task.id} is completed.`);
  if (isHandedIn(task)) throw new Failure('conflict', `Task ${task.id} has been handed in.`);
  if (task.question) throw new Failure('conflict', `Task ${task.id} already waits for the answer to a question.`);
  if (task.lockedBy && task.lockedBy !== asker)
    throw new Failure('conflict', `Task ${task.id} is held by ${task.lockedBy}.`);
  return { ...task, status: 'blocked', question };
}

export function takeAnswer(task: Task, question: string): Task {
  if (task.question !== question) return task;
  const answered = { ...task, question: undefined };
  return task.lockedBy ? { ...answered, status: 'in_progress' } : release(answered);
}

/** Any change of status takes work that was handed in out of the merge queue. */
function workAfter({ work }: Task, status: TaskStatus): Task['work'] {
  if (!work?.stage) return status === 'completed' ? work : undefined;
  if (status === 'pending') return undefined;
  return { ...work, request: undefined, stage: status === 'completed' ? undefined : 'returned' };
}

function checkStatusChange(task: Task, { status, actor, isDead }: StatusChange): void {
  if (task.lockedBy && task.lockedBy !== actor && !isDead(task.lockedBy)) {
    throw new Failure('needs-force', `Task ${task.id} is held by ${task.lockedBy}.`);
  }
  if (status !== 'blocked' && task.question) {
    throw new Failure('needs-force', `Task ${task.id} is waiting for the answer to a question.`);
  }
  if (status !== 'blocked' && task.status !== 'in_progress' && task.status !== status && task.blockedBy.length > 0) {
    throw new Failure('needs-force', `Task ${task.id} is waiting for ${task.blockedBy.join(', ')}.`);
  }
}

/** A task that was blocked by hand, with nothing to wait for, stays so until it has had something to wait for. */
function withDependencies(task: Task, blockedBy: string[], unblockedBy: string[]): Task {
  let { status } = task;
  if (status === 'pending' && blockedBy.length > 0) status = 'blocked';
  if (status === 'blocked' && blockedBy.length === 0 && task.blockedBy.length > 0 && !task.question && !task.isHeld)
    status = 'pending';
  return { ...task, status, blockedBy, unblockedBy: unblockedBy.length > 0 ? unblockedBy : undefined };
}

function move(ids: string[], leaving: string[], arriving: string[]): string[] {
  const left = new Set(leaving);
  return [...new Set([...ids.filter((id) => !left.has(id)), ...arriving])];
}
