import { dependenciesOf, type Task } from '../../core/tasks/task';

/** What must be found among a team's tasks without going through them all. */
export class TaskIndex {
  /** Those that are ready, under way or waiting for an answer. */
  readonly active = new Map<string, Task>();
  /** Those whose files are damaged, as they were last read. */
  readonly beforeDamage = new Map<string, Task>();
  /** The ids of those whose dependencies may have to be settled. */
  readonly unchecked = new Set<string>();
  /** The highest number in any key so far. */
  lastNumber = 0;
  readonly #idsByKey = new Map<string, string>();
  readonly #subtasks = new Map<string, Map<string, Task>>();
  readonly #dependents = new Map<string, Set<string>>();

  note(id: string, task: Task | undefined, previous: Task | undefined): void {
    if (task && (task.status === 'pending' || task.status === 'in_progress' || task.question))
      this.active.set(id, task);
    else this.active.delete(id);
    if (previous?.key) this.#idsByKey.delete(previous.key.toLowerCase());
    if (previous?.parent) this.#subtasks.get(previous.parent)?.delete(id);
    if (task?.key) {
      this.#idsByKey.set(task.key.toLowerCase(), id);
      this.lastNumber = Math.max(this.lastNumber, Number(/\d{1,9}$/.exec(task.key) ?? 0));
    }
    if (task?.parent) this.#subtasks.getOrInsert(task.parent, new Map()).set(id, task);
    for (const other of previous ? dependenciesOf(previous) : []) this.#dependents.get(other)?.delete(id);
    for (const other of task ? dependenciesOf(task) : []) this.#dependents.getOrInsert(other, new Set()).add(id);
  }

  idOfKey(key: string): string | undefined {
    return this.#idsByKey.get(key.toLowerCase());
  }

  keys(): Iterable<string> {
    return this.#idsByKey.keys();
  }

  /** The ids of those that wait for this one, or once did. */
  dependentsOf(id: string): string[] {
    return [...(this.#dependents.get(id) ?? [])];
  }

  subtasksOf(id: string): Task[] {
    return [...(this.#subtasks.get(id)?.values() ?? [])];
  }
}
