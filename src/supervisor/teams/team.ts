import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { centsOf } from '../../core/costs/cost';
import { Failure } from '../../core/failure';
import { Signal, type Unsubscribe } from '../../core/signal';
import { notFound } from '../../core/suggest';
import {
  type ChosenSettings,
  DEFAULT_SETTINGS,
  STRICTEST_SETTINGS,
  settingsSchema,
  type TeamSettings,
} from '../../core/teams/settings';
import { findMember, inboxOf, leaderOf, type Member, type TeamConfig, teamConfigSchema } from '../../core/teams/team';
import { Locks } from '../async/locks';
import { Pending } from '../async/pending';
import { until } from '../async/until';
import { LiveView } from '../live/live-view';
import { type FolderSpec, oneFile, RecordFolder } from '../store/record-folder';
import type { HintListener } from '../store/watched-folder';
import type { Watcher } from '../store/watcher';
import { checkNameIsFree } from './members';

/** The top-level folders from which a team's folder goes when the team does. Its config is in the last. */
export const TEAM_AREAS = ['tasks', 'costs', 'sessions', 'plans', 'workspaces', 'teams'] as const;

/** Kept beside the config, because ClawTeam drops keys that it does not know when it rewrites that. */
const briefSchema = z.looseObject({
  goal: z.string().default(''),
  settings: settingsSchema.loose().default(() => ({})),
});
export type Brief = { goal: string; settings: ChosenSettings };

/** An open team: its config and settings, and the files, locks and lifetime that its features share. */
export class Team {
  readonly live = new LiveView();
  /** Anything in the live view changed, or the team closed. */
  readonly changed = new Signal();
  readonly locks = new Locks();
  readonly #background = new Pending();
  readonly #watches = new Set<Unsubscribe>();
  readonly #config: RecordFolder<TeamConfig>;
  readonly #brief: RecordFolder<Brief>;
  readonly #lifetime = new AbortController();
  /** Aborts when the team closes, for work that would otherwise hold that up. */
  readonly closing = this.#lifetime.signal;
  #isLoaded = false;

  constructor(
    readonly name: string,
    private readonly dataDir: string,
    private readonly watcher: Watcher,
  ) {
    const onChange = (): void => this.#publish();
    this.#config = this.#index({
      path: this.path('teams'),
      naming: oneFile('config'),
      schema: teamConfigSchema,
      onChange,
    });
    this.#brief = this.#index({ path: this.sidePath(), naming: oneFile('team'), schema: briefSchema, onChange });
    this.live.changed.on(() => this.changed.emit());
  }

  async load(features: ((team: Team) => Promise<unknown>)[]): Promise<void> {
    const own = [this.#follow(this.sidePath(), this.#brief), this.#follow(this.path('teams'), this.#config)];
    await Promise.all([...own, ...features.map((load) => load(this))]);
    this.#isLoaded = true;
  }

  /** Until then, what features read is the past and not news, and another feature may not be ready to hear of it. */
  get isLoaded(): boolean {
    return this.#isLoaded;
  }

  get isClosed(): boolean {
    return this.closing.aborted;
  }

  /** A folder without a config is no team yet; one with a damaged config is. */
  get exists(): boolean {
    return this.#config.records.size + this.#config.damaged.size > 0;
  }

  get isReadable(): boolean {
    return this.#config.records.size > 0;
  }

  get config(): TeamConfig {
    return this.#config.get('config') ?? this.#gone();
  }

  get goal(): string {
    return this.#brief.records.get('team')?.goal ?? '';
  }

  get settings(): TeamSettings {
    return { ...DEFAULT_SETTINGS, ...this.chosenSettings };
  }

  /** Without the defaults. */
  get chosenSettings(): ChosenSettings {
    if (this.#brief.damaged.size > 0) return STRICTEST_SETTINGS;
    return this.#brief.records.get('team')?.settings ?? {};
  }

  get leader(): Member {
    const leader = leaderOf(this.config);
    if (!leader) throw new Failure('conflict', `Team ${this.name} has no members, so it has no leader.`);
    return leader;
  }

  member(name: string, user?: string): Member {
    const member = findMember(this.config, name, user);
    if (member) return member;
    const { members } = this.config;
    const namesakes = members.filter((other) => other.name === name).map(inboxOf);
    if (namesakes.length > 0)
      throw new Failure('invalid', `Several members are called ${name}: say ${namesakes.join(' or ')}.`);
    throw notFound(
      'member',
      name,
      members.map((other) => other.name),
    );
  }

  path(area: (typeof TEAM_AREAS)[number] | 'harness' | 'notes', ...parts: string[]): string {
    return join(this.dataDir, area, this.name, ...parts);
  }

  /** For our own files, which ClawTeam ignores and removes with the team. */
  sidePath(...parts: string[]): string {
    return this.path('teams', 'swarmdeck', ...parts);
  }

  /** The config comes last, because it is what makes the folder a team. */
  async found(config: TeamConfig, brief: Brief): Promise<void> {
    mkdirSync(this.path('tasks'), { recursive: true });
    for (const member of config.members) this.#makeInbox(member);
    await this.#brief.put('team', brief);
    await this.#config.put('config', config);
  }

  updateConfig(change: (config: TeamConfig) => TeamConfig): Promise<TeamConfig> {
    return this.#config.update('config', (config) => change(config ?? this.#gone()));
  }

  async setBudget(dollars: number): Promise<void> {
    await this.updateConfig((config) => ({ ...config, budgetCents: centsOf(dollars) }));
  }

  async choose(settings: ChosenSettings): Promise<void> {
    await this.#brief.update('team', (brief) => ({
      goal: '',
      ...brief,
      settings: { ...brief?.settings, ...settings },
    }));
  }

  async addMember(member: Member): Promise<void> {
    await this.updateConfig((config) => {
      checkNameIsFree(config.members, member);
      this.#makeInbox(member);
      return { ...config, members: [...config.members, member] };
    });
  }

  /** Takes back a member that was just added, and with the last one the team. No other file is touched. */
  async withdrawMember({ agentId }: Member): Promise<void> {
    const { members } = await this.updateConfig((config) => ({
      ...config,
      members: config.members.filter((member) => member.agentId !== agentId),
    }));
    if (members.length === 0) await this.#config.remove('config');
  }

  /** Indexes a folder, and keeps the index true for as long as the team is open. */
  async openFolder<T>(spec: FolderSpec<T>): Promise<RecordFolder<T>> {
    const folder = this.#index(spec);
    await this.#follow(spec.path, folder);
    return folder;
  }

  /** Calls the listener for the whole folder now, and then for each entry that may have changed. */
  async watch(path: string, listener: HintListener): Promise<void> {
    const unwatch = await this.watcher.watch(path, listener);
    if (this.isClosed) return unwatch();
    this.#watches.add(unwatch);
    await listener();
  }

  /** Work that nobody awaits. The team does not close before it ends. */
  inBackground(work: () => Promise<unknown>): void {
    if (!this.isClosed) this.#background.run(work());
  }

  /** Short work that follows from a changed file. The next command sees its result. */
  react(work: () => Promise<unknown>): void {
    this.inBackground(() => this.watcher.reactions.track(work()));
  }

  /** Tries now and after each change of the team until there is a value; nothing on an abort or a timeout. */
  until<T>(
    limits: { signal: AbortSignal; timeoutSeconds?: number },
    attempt: () => T | undefined | Promise<T | undefined>,
  ): Promise<T | undefined> {
    return until({ ...limits, changes: this.changed }, () => (this.isClosed ? this.#gone() : attempt()));
  }

  async close(): Promise<void> {
    this.#lifetime.abort();
    for (const unwatch of this.#watches) unwatch();
    this.changed.emit();
    await this.#background.settled();
  }

  #index<T>(spec: FolderSpec<T>): RecordFolder<T> {
    return new RecordFolder(spec, (path, reason) =>
      this.live.publish('problems', path, reason === undefined ? undefined : { path, reason }),
    );
  }

  #follow<T>(path: string, folder: RecordFolder<T>): Promise<void> {
    return this.watch(path, (file) => folder.refresh(file));
  }

  #publish(): void {
    const config = this.#config.records.get('config');
    this.live.publish('team', this.name, config && { ...config, goal: this.goal, settings: this.settings });
  }

  #makeInbox(member: Member): void {
    mkdirSync(this.path('teams', 'inboxes', inboxOf(member)), { recursive: true });
  }

  #gone(): never {
    throw new Failure('not-found', `Team ${this.name} has been removed.`);
  }
}
