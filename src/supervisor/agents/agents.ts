import { isDeepStrictEqual } from 'node:util';
import type { Agent } from '../../core/agents/agent';
import { Failure } from '../../core/failure';
import { Signal } from '../../core/signal';
import { notFound } from '../../core/suggest';
import type { ProcessExit, SavedScreen, TerminalStatus } from '../../core/terminals/terminal';
import { Steps } from '../async/steps';
import { readText, writeText } from '../store/files';
import { jsonFiles, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import type { Terminals } from '../terminals/terminals';
import { describeAgent } from './describe';
import { Endings } from './endings';
import { Observations } from './observations';
import { Processes } from './processes';
import { type Run, runSchema, screenFile } from './run';
import type { SpawnRegistry } from './spawn-registry';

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
  readonly processes: Processes;
  readonly #runs: (team: Team) => RecordFolder<Run>;
  readonly #owners = new Map<string, { team: Team; name: string }>();
  readonly #holds = new WeakMap<Team, string | undefined>();
  readonly #endings: Endings;

  constructor(
    teams: Teams,
    private readonly terminals: Terminals,
    registry: SpawnRegistry,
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
    this.#endings.deferred.on((team, run) => this.#publish(team, run.name, run));
    this.processes = new Processes(this, this.#endings, terminals, registry);
    this.processes.finished.on((terminalId) => this.#owners.delete(terminalId));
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
      await Promise.all(ended.map(({ name, terminalId }) => this.processes.finishInTurn(team, name, terminalId)));
    });
    teams.stopping.add((team) => this.processes.stopAll(team));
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

  async record(team: Team, run: Run): Promise<void> {
    await this.#runs(team).put(run.name, run);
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

  #onStatus(status: TerminalStatus, previous: TerminalStatus | undefined): void {
    const { id, exit, report } = status;
    if (exit) this.observations.forget(id);
    const owner = this.#owners.get(id);
    if (!owner) return;
    const { team, name } = owner;
    if (exit) team.inBackground(() => this.processes.finishInTurn(team, name, id, exit));
    const run = exit ? undefined : this.lookUpRun(team, name);
    if (!run) return;
    if (report?.state === 'error' && previous?.report?.state !== 'error') this.failed.emit(team, run);
    if (team.isLoaded && run.terminalId === id) this.terminalChanged.emit(team, run, status);
    this.#publish(team, name, run);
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
}
