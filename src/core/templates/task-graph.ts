import { notFound } from '../suggest';
import type { TemplateTask } from './template';

export type Fault = [path: PropertyKey[], message: string];

/** What is wrong with the ids and dependencies of tasks that are yet to be made. */
export function faultsOfTasks(tasks: TemplateTask[]): Fault[] {
  const faults: Fault[] = [];
  const ids = new Set<string>();
  for (const [index, { id }] of tasks.entries()) {
    if (id === undefined) continue;
    if (ids.has(id)) faults.push([[index, 'id'], `Two tasks have the id ${id}.`]);
    ids.add(id);
  }
  const ordered = new Set(inDependencyOrder(tasks));
  for (const [index, task] of tasks.entries()) {
    const path = [index, 'blocked_by'];
    for (const id of task.blocked_by.filter((blocker) => !ids.has(blocker)))
      faults.push([path, notFound('task with the id', id, ids).message]);
    if (!ordered.has(task))
      faults.push([path, `Task ${task.id ?? task.subject} waits for itself, or for a task that does.`]);
  }
  return faults;
}

/** Each task after those that it waits for, and otherwise as written. Tasks in or behind a cycle are left out. */
export function inDependencyOrder(tasks: TemplateTask[]): TemplateTask[] {
  const dependents = new Map<string | undefined, TemplateTask[]>(tasks.map(({ id }) => [id, []]));
  const unmet = new Map(tasks.map((task) => [task, new Set(task.blocked_by.filter((id) => dependents.has(id)))]));
  for (const [task, blockers] of unmet) for (const id of blockers) dependents.get(id)?.push(task);
  const ordered = new Set(tasks.filter((task) => unmet.get(task)?.size === 0));
  for (const { id = '' } of ordered) {
    for (const dependent of dependents.get(id) ?? []) {
      unmet.get(dependent)?.delete(id);
      if (unmet.get(dependent)?.size === 0) ordered.add(dependent);
    }
  }
  return [...ordered];
}
