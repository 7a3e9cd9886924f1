import { handOver } from '../../core/routing/move';
import { Signal } from '../../core/signal';
import { notFound } from '../../core/suggest';
import { settle, type TaskLookup } from '../../core/tasks/rules';
import { countTasks, type Task, type TaskCounts, taskSchema } from '../../core/tasks/task';
import { SUPERVISOR } from '../../core/teams/team';
import { timestamp } from '../store/clock';
import { jsonFiles, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import { TaskIndex } from './task-index';

const MAX_IDS_LISTED = 8;

type TaskEvent = [team: Team, task: Task | undefined, previous: Task | undefined];

/** Keeps each team's tasks, and their dependencies true, whoever changes them. */
export class TaskStore {
  /** The tasks that can be read are not as they were. */
  readonly changed = new Signal<TaskEvent>();
  /** A task was made, edited or deleted. Unlike in `changed`, one whose file is damaged has not gone. */
  readonly edited = new Signal<TaskEvent>();
  protected readonly folder: (team: Team) => RecordFolder<Task>;
  /** The teams whose tasks are known to be settled. */
  readonly #settled = new WeakSet<Team>();
  readonly #indexes = new WeakMap<Team, TaskIndex>();

  constructor(teams: Teams) {
    this.folder = teams.attach((team) =>
      team.openFolder({
        path: team.path('tasks'),
        naming: jsonFiles('task-'),
        schema: taskSchema,
        identify: (task, id) => (task.id === id ? task : { ...task, id }),
        onChange: (id, task, previous) => this.#announce(team, id, task, previous),
      }),
    );
    teams.recovery.add((team) => this.exclusive(team, () => undefined));
  }

  all(team: Team): Task[] {
    return [...this.folder(team).records.values()];
  }

  /** Those that are ready, under way or waiting for an answer. */
  active(team: Team): Task[] {
    return [...this.index(team).active.values()];
  }

  subtasksOf(team: Team, id: string): Task[] {
    return this.index(team).subtasksOf(id);
  }

  /** Here and in every method that takes an id, a task's key will do. */
  idOf(team: Team, idOrKey: string): string {
    return this.folder(team).records.has(idOrKey) ? idOrKey : (this.index(team).idOfKey(idOrKey) ?? idOrKey);
  }

  /** Nothing for one that is gone. Fails, with the path, for one that is damaged. */
  lookUp(team: Team, id: string): Task | undefined {
    return this.folder(team).get(this.idOf(team, id));
  }

  get(team: Team, id: string): Task {
    const task = this.lookUp(team, id);
    if (!task)
      throw notFound('task', id, [...this.index(team).keys(), ...this.folder(team).records.keys()], MAX_IDS_LISTED);
    return task;
  }

  /** A damaged task counts, but under no status. */
  count(team: Team): TaskCounts {
    const { records, damaged } = this.folder(team);
    return { ...countTasks(records.values()), total: records.size + damaged.size };
  }

  /** Fails, with the path, if any task file is damaged. */
  checkAllReadable(team: Team): void {
    const folder = this.folder(team);
    for (const id of folder.damaged.keys()) folder.get(id);
  }

  protected edit(team: Team, id: string, change: (task: Task) => Task, updatedBy = SUPERVISOR): Promise<Task> {
    this.get(team, id);
    return this.folder(team).update(id, (task = this.get(team, id)) => {
      const next = change(task);
      if (next === task) return task;
      const stamped = { ...next, updatedAt: timestamp(), updatedBy };
      return task.status === 'completed' ? stamped : handOver(stamped);
    });
  }

  /** One change at a time, each followed by its effect on dependents. Start-up finishes one that was cut short. */
  protected exclusive<T>(team: Team, change: () => T | Promise<T>): Promise<T> {
    return team.locks.run('tasks', async () => {
      const result = await change();
      if (!this.#settled.has(team)) await this.#settleUnchecked(team);
      return result;
    });
  }

  protected index(team: Team): TaskIndex {
    return this.#indexes.getOrInsertComputed(team, () => new TaskIndex());
  }

  protected readable(team: Team): TaskLookup {
    const { records } = this.folder(team);
    return (id) => records.get(id);
  }

  async #settleUnchecked(team: Team): Promise<void> {
    this.#settled.add(team);
    const lookUp = this.readable(team);
    const { unchecked } = this.index(team);
    const failures: unknown[] = [];
    for (const id of [...unchecked]) {
      // One that is edited stays listed, so that the next round mends it if this one fails.
      if (!this.#isUnsettled(team, lookUp(id))) unchecked.delete(id);
      else await this.edit(team, id, (task) => settle(task, lookUp)).catch((error) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  #announce(team: Team, id: string, task: Task | undefined, previous: Task | undefined): void {
    const index = this.index(team);
    index.note(id, task, previous);
    team.live.publish('tasks', id, task);
    index.unchecked.add(id);
    if (!team.isLoaded) return;
    const hasMoved = task?.status !== previous?.status;
    for (const dependent of hasMoved ? index.dependentsOf(id) : []) index.unchecked.add(dependent);
    const needsSettling = hasMoved || this.#isUnsettled(team, task);
    if (needsSettling && this.#settled.delete(team)) team.react(() => this.exclusive(team, () => undefined));
    this.#announceEdit(team, id, task, previous);
    this.changed.emit(team, task, previous);
  }

  #isUnsettled(team: Team, task: Task | undefined): boolean {
    return task !== undefined && settle(task, this.readable(team)) !== task;
  }

  #announceEdit(team: Team, id: string, task: Task | undefined, previous: Task | undefined): void {
    const { beforeDamage } = this.index(team);
    const lastRead = previous ?? beforeDamage.get(id);
    beforeDamage.delete(id);
    if (!this.folder(team).damaged.has(id)) this.edited.emit(team, task, lastRead);
    else if (lastRead) beforeDamage.set(id, lastRead);
  }
}
