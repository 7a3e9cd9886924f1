import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../../core/failure';
import { isName } from '../../core/schema';
import { Signal } from '../../core/signal';
import { notFound } from '../../core/suggest';
import type { Member } from '../../core/teams/team';
import { compareText } from '../../core/text';
import { renameWhenFree } from '../../wire/replace-file';
import { Locks } from '../async/locks';
import { Steps } from '../async/steps';
import type { Caller } from '../identity/caller';
import { timestamp } from '../store/clock';
import { listFolder } from '../store/files';
import type { Watcher } from '../store/watcher';
import { checkNameIsFree } from './members';
import { type Brief, TEAM_AREAS, Team } from './team';

export interface NewTeam extends Partial<Brief> {
  name: string;
  description?: string;
  budgetCents?: number;
  /** The leader is first. */
  members: [Member, ...Member[]];
}

/** The teams of the data folder, kept in step with it. */
export class Teams {
  /** A team came, went or changed. */
  readonly changed = new Signal();
  /** Runs once every feature has loaded a team, to finish what a killed supervisor left half done. */
  readonly recovery = new Steps<[Team]>();
  /** A team is loaded and recovered, so agents may be set to work. */
  readonly opened = new Signal<[Team]>();
  /** Ends the team's processes, before it is removed. */
  readonly stopping = new Steps<[Team]>();
  readonly #loaders: ((team: Team) => Promise<unknown>)[] = [];
  readonly #open = new Map<string, Team>();
  readonly #locks = new Locks();
  readonly #folder: string;

  constructor(
    private readonly dataDir: string,
    private readonly watcher: Watcher,
  ) {
    this.#folder = join(dataDir, 'teams');
  }

  /** Gives a feature a state of its own in every team, loaded as the team opens. */
  attach<State>(load: (team: Team) => Promise<State>): (team: Team) => State {
    const states = new WeakMap<Team, State>();
    this.#loaders.push(async (team) => states.set(team, await load(team)));
    return (team) => states.get(team) as State;
  }

  async load(): Promise<void> {
    await this.watcher.watch(this.#folder, (name) => this.#sync(name));
    await this.#sync();
  }

  /** By name, damaged ones too. */
  all(): Team[] {
    return [...this.#open.values()].filter((team) => team.exists).sort((a, b) => compareText(a.name, b.name));
  }

  visibleTo({ agentOf }: Caller): Team[] {
    return this.all().filter((team) => team.isReadable && (agentOf === undefined || team.name === agentOf));
  }

  lookUp(name: string): Team | undefined {
    const team = this.#open.get(name);
    return team?.exists ? team : undefined;
  }

  /** A team whose config is damaged is found too: its tasks and terminals still work. */
  find(name: string): Team {
    const team = this.lookUp(name);
    if (!team)
      throw notFound(
        'team',
        name,
        this.all().map((other) => other.name),
      );
    return team;
  }

  checkNameIsFree(name: string): void {
    const namesake = this.all().find((team) => team.name.toLowerCase() === name.toLowerCase());
    if (namesake) throw new Failure('conflict', `Team ${namesake.name} already exists. Choose another name.`);
  }

  create({ name, members, description = '', budgetCents = 0, goal = '', settings = {} }: NewTeam): Promise<Team> {
    return this.#locks.run(name, async () => {
      this.checkNameIsFree(name);
      for (const [index, member] of members.entries()) checkNameIsFree(members.slice(0, index), member);
      mkdirSync(join(this.#folder, name), { recursive: true });
      const team = await this.#openTeam(name);
      const config = {
        name,
        description,
        leadAgentId: members[0].agentId,
        createdAt: timestamp(),
        members,
        budgetCents,
      };
      await team.found(config, { goal, settings });
      return team;
    });
  }

  /** Takes a team's files out of ClawTeam's layout, into a folder. */
  moveOut(team: Team, folder: string): Promise<void> {
    return this.#locks.run(team.name, async () => {
      await this.#closeTeam(team.name);
      for (const area of TEAM_AREAS) await moveIfThere(team.path(area), join(folder, area));
    });
  }

  moveIn(name: string, folder: string): Promise<Team> {
    return this.#locks.run(name, async () => {
      if (this.lookUp(name))
        throw new Failure(
          'conflict',
          `There is a team called ${name} again. Clean that one up first; it can be recovered too.`,
        );
      await this.#closeTeam(name);
      for (const area of TEAM_AREAS) await moveIfThere(join(folder, area), join(this.dataDir, area, name));
      return this.#openTeam(name);
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((name) => this.#closeTeam(name)));
  }

  async #sync(name?: string): Promise<void> {
    const names = name === undefined ? new Set([...this.#open.keys(), ...(await listFolder(this.#folder))]) : [name];
    const syncOne = (one: string): Promise<unknown> =>
      statSync(join(this.#folder, one), { throwIfNoEntry: false })?.isDirectory()
        ? this.#openTeam(one)
        : this.#closeTeam(one);
    await Promise.all([...names].filter(isName).map((one) => this.#locks.run(one, () => syncOne(one))));
  }

  async #openTeam(name: string): Promise<Team> {
    const open = this.#open.get(name);
    if (open) return open;
    const team = new Team(name, this.dataDir, this.watcher);
    await team.load(this.#loaders);
    this.#open.set(name, team);
    team.changed.on(() => this.changed.emit());
    await this.recovery.run(team).catch((error) => console.error(`Recovery of team ${name} failed:`, error));
    this.opened.emit(team);
    this.changed.emit();
    return team;
  }

  async #closeTeam(name: string): Promise<void> {
    const team = this.#open.get(name);
    this.#open.delete(name);
    await team?.close();
  }
}

async function moveIfThere(from: string, to: string): Promise<void> {
  if (!existsSync(from)) return;
  mkdirSync(dirname(to), { recursive: true });
  await renameWhenFree(from, to);
}
