import pLimit from 'p-limit';
import { z } from 'zod';
import { Failure } from '../../core/failure';
import { shortId } from '../../core/ids';
import { MAX_TASKS } from '../../core/limits';
import { isHandedIn } from '../../core/merging/work';
import type { Proposal } from '../../core/routing/decide';
import { enter } from '../../core/routing/move';
import type { taskCommands } from '../../core/tasks/commands';
import { addDependencies, changeStatus, reaches, release, removeDependencies } from '../../core/tasks/rules';
import { labelOf, type Task, taskSchema } from '../../core/tasks/task';
import { keyPrefixOf } from '../../core/teams/settings';
import { SUPERVISOR } from '../../core/teams/team';
import { compareText } from '../../core/text';
import type { SpawnRegistry } from '../agents/spawn-registry';
import { Steps } from '../async/steps';
import { timestamp } from '../store/clock';
import { readRecord, writeRecord } from '../store/files';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import { TaskStore } from './task-store';

const LAST_KEY_FILE = 'last-key.json';
const PARALLEL_WRITES = 16;

type InputOf<Name extends keyof typeof taskCommands> = Omit<z.output<(typeof taskCommands)[Name]['input']>, 'team'>;
export type NewTask = InputOf<'task.create'>;
export type TaskChange = InputOf<'task.update'> & {
  actor: string;
  isPlanRequired: boolean;
  /** The actor is the caller. */
  isOwnAct: boolean;
  /** Where the actor thinks that a task which it completes should go. */
  proposal?: Proposal;
};

/** The changes that can be made to tasks, and the rules for each. */
export class Tasks extends TaskStore {
  readonly beforeCreate = new Steps<[team: Team, task: NewTask, actor: string]>();
  /** Each runs once the change is known to be allowed and before it is written, with the task as it still is. */
  readonly beforeChange = new Steps<[team: Team, task: Task, change: TaskChange]>();
  readonly beforeStart = new Steps<[team: Team, task: Task, change: TaskChange]>();
  readonly beforeComplete = new Steps<[team: Team, task: Task, change: TaskChange]>();
  /** May take a completion over, by answering true, and finish it when the task's code has been merged. */
  completion?: (team: Team, task: Task, change: TaskChange) => Promise<boolean>;

  constructor(
    teams: Teams,
    private readonly registry: SpawnRegistry,
  ) {
    super(teams);
  }

  create(team: Team, wanted: NewTask, actor = SUPERVISOR): Promise<Task> {
    return this.exclusive(team, async () => {
      await this.beforeCreate.run(team, wanted, actor);
      const [parent, follows] = [wanted.parent, wanted.follows].map((id) =>
        id === undefined ? id : this.get(team, id),
      );
      if (parent && (parent.status === 'completed' || isHandedIn(parent)))
        throw new Failure(
          'conflict',
          `Task ${labelOf(parent)} is finished, so it takes no subtask. File a follow-up instead.`,
        );
      const blocks = this.#idsOf(team, parent ? [...wanted.blocks, parent.id] : wanted.blocks);
      const blockedBy = this.#idsOf(team, wanted.blockedBy);
      const fields = { ...wanted, blocks, blockedBy: [], parent: parent?.id, follows: follows?.id };
      const folder = this.folder(team);
      this.#checkRoom(team, 1);
      let id = shortId();
      while (folder.records.has(id) || folder.damaged.has(id)) id = shortId();
      this.#checkDependencies(team, id, blockedBy, fields.blocks);
      const now = timestamp();
      const blank = taskSchema.parse({ ...fields, id, createdAt: now, updatedAt: now, updatedBy: actor });
      const task = await folder.put(
        id,
        addDependencies(this.#admit(team, blank, parent), blockedBy, this.readable(team)),
      );
      await this.#block(team, fields.blocks, id);
      return task;
    });
  }

  /** Makes or changes many at once, by id. The caller answers for their dependencies. */
  putAll(team: Team, changes: ReadonlyMap<string, (current: Task | undefined) => Task>): Promise<unknown> {
    return this.exclusive(team, () => {
      const folder = this.folder(team);
      this.#checkRoom(team, [...changes.keys()].filter((id) => !folder.records.has(id)).length);
      return pLimit(PARALLEL_WRITES).map(changes, ([id, change]) =>
        folder.update(id, (current) => {
          const now = timestamp();
          const next = current ? change(current) : this.#admit(team, change(current));
          return { ...next, createdAt: current?.createdAt ?? now, updatedAt: now, updatedBy: SUPERVISOR };
        }),
      );
    });
  }

  async update(team: Team, given: TaskChange): Promise<Task> {
    const before = this.get(team, given.id);
    const wanted = {
      ...given,
      id: before.id,
      addBlocks: this.#idsOf(team, given.addBlocks),
      addBlockedBy: this.#idsOf(team, given.addBlockedBy),
      removeBlockedBy: this.#idsOf(team, given.removeBlockedBy),
    };
    this.#apply(team, before, wanted);
    await this.beforeChange.run(team, before, wanted);
    if (wanted.status === 'in_progress') await this.beforeStart.run(team, before, wanted);
    const isCompletion = wanted.status === 'completed' && before.status !== 'completed';
    if (isCompletion) await this.beforeComplete.run(team, before, wanted);
    const isTakenOver = isCompletion && (await this.completion?.(team, before, wanted));
    const change = isTakenOver ? { ...wanted, status: undefined } : wanted;
    return this.exclusive(team, async () => {
      const task = await this.edit(team, change.id, (current) => this.#apply(team, current, change), change.actor);
      await this.#block(team, change.addBlocks, task.id);
      return task;
    });
  }

  /** For changes that the supervisor itself makes, to which no lock or plan applies. */
  change(team: Team, id: string, change: (task: Task) => Task, actor?: string): Promise<Task> {
    return this.exclusive(team, () => this.edit(team, this.idOf(team, id), change, actor));
  }

  comment(team: Team, id: string, author: string, text: string): Promise<Task> {
    const comment = { author, text, createdAt: timestamp() };
    return this.change(team, id, (task) => ({ ...task, comments: [...(task.comments ?? []), comment] }), author);
  }

  /** For tasks that were made before their team had keys, or by something else. */
  async giveKeys(team: Team, tasks: Task[]): Promise<void> {
    if (keyPrefixOf(team.name, team.settings) === undefined) return;
    const unkeyed = tasks.filter(({ key }) => !key).sort((a, b) => compareText(a.createdAt, b.createdAt));
    // Nothing has happened to such a task, so its time of change stays. Other changes get in between the batches.
    const giveKey = ({ id }: Task): Promise<unknown> =>
      this.folder(team).update(id, (task) => task && this.#withKey(team, task));
    while (unkeyed.length > 0)
      await this.exclusive(team, () => Promise.all(unkeyed.splice(0, PARALLEL_WRITES).map(giveKey)));
  }

  delete(team: Team, idOrKey: string): Promise<void> {
    return this.exclusive(team, async () => {
      const { id, key } = this.get(team, idOrKey);
      // A damaged one may be waiting for this one.
      this.checkAllReadable(team);
      // A key is never given twice, also after a restart.
      if (key) await writeRecord(team.sidePath(LAST_KEY_FILE), this.#lastNumber(team));
      // Dependents first, so that none is ever left waiting for a task that is gone.
      for (const dependent of this.index(team).dependentsOf(id))
        await this.edit(team, dependent, (task) => removeDependencies(task, [id]));
      await this.folder(team).remove(id);
    });
  }

  replaceAll(team: Team, tasks: Task[]): Promise<void> {
    return this.exclusive(team, () => this.folder(team).replaceAll(new Map(tasks.map((task) => [task.id, task]))));
  }

  /** Puts back the tasks that an agent was working on. */
  releaseHeldBy(team: Team, agent: string): Promise<Task[]> {
    return this.exclusive(team, () => {
      const held = this.all(team).filter(
        (task) => !isHandedIn(task) && (task.lockedBy || (task.status === 'in_progress' && task.owner)) === agent,
      );
      return Promise.all(held.map(({ id }) => this.edit(team, id, release)));
    });
  }

  #checkRoom(team: Team, newcomers: number): void {
    if (newcomers > 0 && this.folder(team).records.size + newcomers > MAX_TASKS)
      throw new Failure('limit', `Team ${team.name} would pass the limit of ${MAX_TASKS.toLocaleString('en')} tasks.`);
  }

  #apply(team: Team, task: Task, change: TaskChange): Task {
    const { status, actor, force, addBlocks, addBlockedBy, removeBlockedBy } = change;
    this.#checkDependencies(team, task.id, addBlockedBy, addBlocks);
    const edited = {
      ...addDependencies(removeDependencies(task, removeBlockedBy), addBlockedBy, this.readable(team)),
      subject: change.subject ?? task.subject,
      description: change.description ?? task.description,
      priority: change.priority ?? task.priority,
      blocks: [...new Set([...task.blocks, ...addBlocks])],
      metadata: { ...task.metadata, ...change.metadata },
    };
    const isDead = (agent: string): boolean => this.registry.isDead(team, agent);
    const next = status ? changeStatus(edited, { status, actor, force, now: timestamp(), isDead }) : edited;
    return { ...next, owner: change.owner ?? next.owner };
  }

  /** For the edges `blocks` → `id` → `blockedBy`. */
  #checkDependencies(team: Team, id: string, blockedBy: string[], blocks: string[]): void {
    if (blockedBy.length + blocks.length === 0) return;
    for (const other of [...blockedBy, ...blocks]) this.get(team, other);
    const lookUp = this.readable(team);
    if (reaches(blockedBy, [id], lookUp) || (blocks.length > 0 && reaches([id, ...blockedBy], blocks, lookUp))) {
      throw new Failure('conflict', 'That dependency would make a cycle: a task would wait for itself.');
    }
  }

  async #block(team: Team, dependents: string[], id: string): Promise<void> {
    for (const dependent of dependents)
      await this.edit(team, dependent, (task) => addDependencies(task, [id], this.readable(team)));
  }

  /** Gives a new task its first stage and its key, in a team that has those. */
  #admit(team: Team, task: Task, parent?: Task): Task {
    const { stages } = team.settings;
    const isRouted = task.status !== 'completed' && (stages.length > 0 || task.stage !== undefined);
    return this.#withKey(team, isRouted ? enter(task, stages, team.config.members, parent) : task);
  }

  #withKey(team: Team, task: Task): Task {
    const prefix = keyPrefixOf(team.name, team.settings);
    if (prefix === undefined || task.key) return task;
    const index = this.index(team);
    // A file that has never been readable may hold one of the next numbers.
    const unread = this.folder(team).damaged.size - index.beforeDamage.size;
    index.lastNumber = this.#lastNumber(team) + unread + 1;
    return { ...task, key: `${prefix}-${index.lastNumber}` };
  }

  #lastNumber(team: Team): number {
    return Math.max(this.index(team).lastNumber, readRecord(team.sidePath(LAST_KEY_FILE), z.int()) ?? 0);
  }

  #idsOf(team: Team, idsOrKeys: string[]): string[] {
    return [...new Set(idsOrKeys.map((word) => this.idOf(team, word)))];
  }
}
