import type { Task } from '../../core/tasks/task';

/** What must be found among a team's tasks without going through them all. */
export class TaskIndex {
  /** Those that are ready, under way or waiting for an answer. */
  readonly active = new Map<string, Task>();
  /** Those whose files are damaged, as they were last read. */
  readonly beforeDamage = new Map<string, Task>();
  /** The highest number in any key so far. */
  lastNumber = 0;
  readonly #idsByKey = new Map<string, string>();
  readonly #subtasks = new Map<string, Map<string, Task>>();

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
  }

  idOfKey(key: string): string | undefined {
    return this.#idsByKey.get(key.toLowerCase());
  }

  keys(): Iterable<string> {
    return this.#idsByKey.keys();
  }

  subtasksOf(id: string): Task[] {
    return [...(this.#subtasks.get(id)?.values() ?? [])];
  }
}
