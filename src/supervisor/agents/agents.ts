import { isDeepStrictEqual } from 'node:util';
import type { Agent } from '../../core/agents/agent';
import { Failure, isDiskFull } from '../../core/failure';
import { Signal } from '../../core/signal';
import { notFound } from '../../core/suggest';
import type { ProcessExit, SavedScreen, TerminalStatus } from '../../core/terminals/terminal';
import { Alarm } from '../async/alarm';
import { Steps } from '../async/steps';
import { readText, writeText } from '../store/files';
import { jsonFiles, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import type { Terminals } from '../terminals/terminals';
import { describeAgent } from './describe';
import { Endings } from './endings';
import { Observations } from './observations';
import { type Run, runSchema } from './run';
import type { SpawnRegistry } from './spawn-registry';

const FULL_DISK_RETRY_MS = 2000;

export interface Process {
  file: string;
  args: string[];
  env: Record<string, string>;
}

export interface StartTerms {
  /** A running process of that name is ended first, and the agent keeps its tasks. */
  replace?: boolean;
  /** When the start was asked for, by `performance.now`. A stop of its team since then goes for it too. */
  askedAt?: number;
}

/** The agents that we started: their runs on disk, joined to their terminals. */
export class Agents {
  readonly changed = new Signal<[team: Team, agent: Agent, previous: Agent | undefined]>();
  readonly terminalChanged = new Signal<[team: Team, run: Run, status: TerminalStatus]>();
  readonly observations = new Observations((terminalId) => this.terminals.status(terminalId) !== undefined);
  /** Something new was observed of a running agent, whether or not it shows. */
  readonly observed = new Signal<[team: Team, agent: string]>();
  /** A running agent has reported that its turn ended in an error. */
  readonly failed = new Signal<[team: Team, run: Run]>();
  /** Runs just before `exiting`, to decide whether the agent will come back. */
  readonly ended = new Steps<[team: Team, run: Run, exit: ProcessExit]>();
  /** Runs when a process has ended and no other takes its place, before the agent shows as exited. */
  readonly exiting = new Steps<[team: Team, run: Run, exit: ProcessExit]>();
  /** A run that was a set-up has passed. It stays `starting` until the listener starts the agent or gives up. */
  readonly setUpPassed = new Signal<[team: Team, run: Run]>();
  /** All of a team's agents are to stop, which goes for those that are on their way too. */
  readonly stoppingAll = new Signal<[team: Team]>();
  readonly #runs: (team: Team) => RecordFolder<Run>;
  readonly #owners = new Map<string, { team: Team; name: string }>();
  readonly #holds = new WeakMap<Team, string | undefined>();
  readonly #stoppedAt = new WeakMap<Team, number>();
  readonly #retries = new WeakMap<Team, Alarm>();
  readonly #endings: Endings;

  constructor(
    teams: Teams,
    private readonly terminals: Terminals,
    private readonly registry: SpawnRegistry,
  ) {
    this.#runs = teams.attach((team) =>
      team.openFolder({
        path: team.sidePath('agents'),
        naming: jsonFiles(),
        schema: runSchema,
        onChange: (name, run) => this.#publish(team, name, run),
      }),
    );
    this.#endings = new Endings(this, registry);
    this.#endings.deferred.on((team, run) => {
      this.#publish(team, run.name, run);
      this.#saveExitsLater(team);
    });
    terminals.changed.on((status, previous) => this.#onStatus(status, previous));
    this.observations.changed.on((terminalId) => {
      const owner = this.#owners.get(terminalId);
      if (!owner) return;
      this.#publish(owner.team, owner.name, this.lookUpRun(owner.team, owner.name));
      this.observed.emit(owner.team, owner.name);
    });
    teams.recovery.add(async (team) => {
      for (const { name, terminalId, remote } of this.running(team)) {
        if (!remote) continue;
        // Only its worker knows whether it still runs.
        terminals.expect(terminalId, remote.worker, true);
        this.#publish(team, name, this.lookUpRun(team, name));
      }
      const ended = this.running(team).filter((run) => !terminals.status(run.terminalId));
      await Promise.all(ended.map(({ name, terminalId }) => this.#finishInTurn(team, name, terminalId)));
    });
    teams.stopping.add((team) => this.stopAll(team));
  }

  lookUpRun(team: Team, name: string): Run | undefined {
    return this.#runs(team).records.get(name);
  }

  run(team: Team, name: string): Run {
    const runs = this.#runs(team);
    const run = runs.get(name);
    if (!run) throw notFound('agent', name, runs.records.keys());
    return run;
  }

  /** The same, but waits out a start that is under way, so that the run's terminal is there or has been. */
  startedRun(team: Team, name: string): Promise<Run> {
    const run = this.run(team, name);
    return this.terminals.status(run.terminalId)
      ? Promise.resolve(run)
      : this.#exclusive(team, name, async () => this.run(team, name));
  }

  all(team: Team): Run[] {
    return [...this.#runs(team).records.values()];
  }

  running(team: Team): Run[] {
    return this.all(team).filter((run) => !run.exit);
  }

  get(team: Team, name: string): Agent {
    return this.#view(team, this.run(team, name));
  }

  ownerOf(terminalId: string): { team: Team; run: Run } | undefined {
    const owner = this.#owners.get(terminalId);
    const run = owner && this.lookUpRun(owner.team, owner.name);
    return owner && run?.terminalId === terminalId ? { team: owner.team, run } : undefined;
  }

  /** The terminal of an agent that is running. */
  terminalOf(team: Team, name: string): string {
    const run = this.run(team, name);
    if (run.exit) throw new Failure('conflict', `${name} has exited. Restart it first.`);
    return run.terminalId;
  }

  savedScreen(team: Team, { name, terminalId }: Run): SavedScreen | undefined {
    const saved: SavedScreen | null = JSON.parse(readText(screenFile(team, name)) ?? 'null');
    return saved?.id === terminalId ? saved : undefined;
  }

  /** For a terminal whose pty-host cannot write here. */
  saveScreen(team: Team, { name }: Run, screen: SavedScreen): Promise<void> {
    return writeText(screenFile(team, name), JSON.stringify(screen), 0o600);
  }

  start(
    team: Team,
    run: Run,
    { file, args, env }: Process,
    { replace, askedAt = Infinity }: StartTerms,
  ): Promise<Agent> {
    return this.#exclusive(team, run.name, async () => {
      const previous = this.lookUpRun(team, run.name);
      if (previous && this.#endings.actual(previous).exit) await this.#endings.saveDeferred(team, previous);
      else if (previous) {
        if (!replace) throw alreadyRunning(run.name);
        await this.terminals.kill(previous.terminalId);
      }
      // On disk first: the token must work, and a crash must not leave a process that no record names.
      await this.#runs(team).put(run.name, run);
      const interactive = run.backend === 'pty' && !run.setUp;
      const saveTo = screenFile(team, run.name);
      try {
        if (askedAt < (this.#stoppedAt.get(team) ?? 0)) {
          await this.amend(team, run.name, { wasStopped: true, isSuspended: true });
          throw new Failure('conflict', 'Its team was stopped first.');
        }
        const { terminalId: id, remote, cwd } = run;
        const request = { id, file, args, env, cwd: remote?.cwd ?? cwd, interactive, saveTo };
        const { pid } = await this.terminals.spawn(request, remote?.worker);
        // Here, another machine's process id would name some other process.
        await this.registry.record(team, run, remote ? 0 : pid);
      } catch (error) {
        await this.terminals.kill(run.terminalId);
        await this.#finish(team, run.name, run.terminalId);
        throw error;
      }
      return this.get(team, run.name);
    });
  }

  /** Does nothing for an agent that something else started. One that has exited no longer comes back by itself. */
  stop(team: Team, name: string, { isSuspended = false } = {}): Promise<void> {
    const end = async (): Promise<void> => {
      const run = this.lookUpRun(team, name);
      if (!run || !this.#mayRunOn(run)) return;
      await this.#endings.markStopped(team, run, isSuspended);
      await this.terminals.kill(run.terminalId);
      await this.#finish(team, name, run.terminalId);
    };
    return team.locks.run(`hand-over ${name}`, () => this.#exclusive(team, name, end));
  }

  /** Starts what follows a set-up, unless that was stopped or replaced. A stop that comes meanwhile ends the new process. */
  handOver(team: Team, { name, terminalId }: Run, start: () => Promise<unknown>): Promise<void> {
    return team.locks.run(`hand-over ${name}`, async () => {
      const current = this.run(team, name);
      if (current.terminalId === terminalId && !current.wasStopped) await start();
    });
  }

  /** Ends a set-up run after which the agent could not be started. */
  giveUp(team: Team, { name, terminalId, setUp }: Run, failure: string): Promise<void> {
    return this.#exclusive(team, name, async () => {
      if (!setUp || this.lookUpRun(team, name)?.terminalId !== terminalId) return;
      await this.amend(team, name, { setUp: { ...setUp, failure } });
      await this.#finish(team, name, terminalId, { exitCode: 1 });
    });
  }

  /** Gives their names. */
  async stopAll(team: Team): Promise<string[]> {
    this.#stoppedAt.set(team, performance.now());
    this.stoppingAll.emit(team);
    const names = this.all(team).flatMap((run) => (this.#mayRunOn(run) ? [run.name] : []));
    await Promise.all(names.map((name) => this.stop(team, name, { isSuspended: true })));
    return names;
  }

  /** Lets the starts that were under way at the last `stopAll` go ahead after all. */
  forgetStop(team: Team): void {
    this.#stoppedAt.delete(team);
  }

  /** Saves the exits that a full disk held up, or fails. */
  async saveDeferredExits(team: Team): Promise<void> {
    for (const { name } of this.running(team).filter((run) => this.#endings.actual(run).exit))
      await this.#exclusive(team, name, () => this.#endings.saveDeferred(team, this.run(team, name)));
  }

  async amend(team: Team, name: string, fields: Partial<Run>): Promise<void> {
    await this.#runs(team).update(name, (run) => run && { ...run, ...fields });
  }

  /** Pauses every agent of the team, present and future, for as long as there is a reason. */
  holdAll(team: Team, reason: string | undefined): void {
    if (this.#holds.get(team) === reason) return;
    this.#holds.set(team, reason);
    for (const run of this.running(team)) this.#publish(team, run.name, run);
  }

  /** It runs, or may come back by itself. Of a crash that is not saved yet, that has still to be decided. */
  #mayRunOn(run: Run): boolean {
    return run.exit ? run.resumesAt !== undefined : this.#endings.actual(run).exit?.exitCode !== 0;
  }

  #onStatus(status: TerminalStatus, previous: TerminalStatus | undefined): void {
    const { id, exit, report } = status;
    if (exit) this.observations.forget(id);
    const owner = this.#owners.get(id);
    if (!owner) return;
    const { team, name } = owner;
    if (exit) team.inBackground(() => this.#finishInTurn(team, name, id, exit));
    const run = exit ? undefined : this.lookUpRun(team, name);
    if (!run) return;
    if (report?.state === 'error' && previous?.report?.state !== 'error') this.failed.emit(team, run);
    if (team.isLoaded && run.terminalId === id) this.terminalChanged.emit(team, run, status);
    this.#publish(team, name, run);
  }

  #finishInTurn(team: Team, name: string, terminalId: string, observed?: ProcessExit): Promise<void> {
    return this.#exclusive(team, name, () => this.#finish(team, name, terminalId, observed));
  }

  async #finish(team: Team, name: string, terminalId: string, observed?: ProcessExit): Promise<void> {
    try {
      const run = this.lookUpRun(team, name);
      if (run?.terminalId !== terminalId || run.exit) return;
      await this.#endings.finish(team, run, observed ?? this.savedScreen(team, run)?.exit ?? {});
    } finally {
      this.#owners.delete(terminalId);
    }
  }

  #saveExitsLater(team: Team): void {
    const attempt = (): Promise<void> =>
      this.saveDeferredExits(team).catch((error) =>
        isDiskFull(error) ? this.#saveExitsLater(team) : Promise.reject(error),
      );
    const alarm = this.#retries.getOrInsertComputed(team, () => new Alarm(() => team.inBackground(attempt)));
    alarm.set(Date.now() + FULL_DISK_RETRY_MS);
  }

  #publish(team: Team, name: string, run: Run | undefined): void {
    if (run && !run.exit) this.#owners.set(run.terminalId, { team, name });
    const agent = run && this.#view(team, run);
    const previous = team.live.view.agents.get(name);
    if (isDeepStrictEqual(agent, previous)) return;
    team.live.publish('agents', name, agent);
    if (agent && team.isLoaded) this.changed.emit(team, agent, previous);
  }

  #view(team: Team, stored: Run): Agent {
    const run = this.#endings.actual(stored);
    const { name, terminalId, exit } = run;
    const status = this.terminals.status(terminalId);
    const shown = team.live.view.agents.get(name);
    const before = shown?.terminalId === terminalId ? shown : undefined;
    // Between the end of the process and the record of its exit, the agent stays as it was last seen.
    if (before && !status && !exit) return before;
    return describeAgent(run, { status, seen: this.observations.of(terminalId), hold: this.#holds.get(team), before });
  }

  #exclusive<T>(team: Team, name: string, work: () => Promise<T>): Promise<T> {
    return team.locks.run(`process ${name}`, work);
  }
}

export function alreadyRunning(name: string): Failure {
  return new Failure('conflict', `${name} is already running. Stop it first, or pass --replace.`);
}

const screenFile = (team: Team, name: string): string => team.sidePath('screens', `${name}.json`);
