import type { Agent } from '../../core/agents/agent';
import { Failure, isDiskFull } from '../../core/failure';
import { Signal } from '../../core/signal';
import type { ProcessExit } from '../../core/terminals/terminal';
import { Alarm } from '../async/alarm';
import type { Team } from '../teams/team';
import type { Terminals } from '../terminals/terminals';
import type { Agents } from './agents';
import type { Endings } from './endings';
import { type Run, screenFile } from './run';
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

/** Starts and ends the processes of agents. Each agent's changes take turns. */
export class Processes {
  /** All of a team's agents are to stop, which goes for those that are on their way too. */
  readonly stoppingAll = new Signal<[team: Team]>();
  /** Nothing more will be heard from this terminal. */
  readonly finished = new Signal<[terminalId: string]>();
  readonly #stoppedAt = new WeakMap<Team, number>();
  readonly #retries = new WeakMap<Team, Alarm>();

  constructor(
    private readonly agents: Agents,
    private readonly endings: Endings,
    private readonly terminals: Terminals,
    private readonly registry: SpawnRegistry,
  ) {
    endings.deferred.on((team) => this.#saveExitsLater(team));
  }

  start(
    team: Team,
    run: Run,
    { file, args, env }: Process,
    { replace, askedAt = Infinity }: StartTerms,
  ): Promise<Agent> {
    return this.#exclusive(team, run.name, async () => {
      const previous = this.agents.lookUpRun(team, run.name);
      if (previous && this.endings.actual(previous).exit) await this.endings.saveDeferred(team, previous);
      else if (previous) {
        if (!replace) throw alreadyRunning(run.name);
        await this.terminals.kill(previous.terminalId);
      }
      // On disk first: the token must work, and a crash must not leave a process that no record names.
      await this.agents.record(team, run);
      const interactive = run.backend === 'pty' && !run.setUp;
      const saveTo = screenFile(team, run.name);
      try {
        if (askedAt < (this.#stoppedAt.get(team) ?? 0)) {
          await this.agents.amend(team, run.name, { wasStopped: true, isSuspended: true });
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
      return this.agents.get(team, run.name);
    });
  }

  /** Does nothing for an agent that something else started. One that has exited no longer comes back by itself. */
  stop(team: Team, name: string, { isSuspended = false } = {}): Promise<void> {
    const end = async (): Promise<void> => {
      const run = this.agents.lookUpRun(team, name);
      if (!run || !this.#mayRunOn(run)) return;
      await this.endings.markStopped(team, run, isSuspended);
      await this.terminals.kill(run.terminalId);
      await this.#finish(team, name, run.terminalId);
    };
    return team.locks.run(`hand-over ${name}`, () => this.#exclusive(team, name, end));
  }

  /** Starts what follows a set-up, unless that was stopped or replaced. A stop that comes meanwhile ends the new process. */
  handOver(team: Team, { name, terminalId }: Run, start: () => Promise<unknown>): Promise<void> {
    return team.locks.run(`hand-over ${name}`, async () => {
      const current = this.agents.run(team, name);
      if (current.terminalId === terminalId && !current.wasStopped) await start();
    });
  }

  /** Ends a set-up run after which the agent could not be started. */
  giveUp(team: Team, { name, terminalId, setUp }: Run, failure: string): Promise<void> {
    return this.#exclusive(team, name, async () => {
      if (!setUp || this.agents.lookUpRun(team, name)?.terminalId !== terminalId) return;
      await this.agents.amend(team, name, { setUp: { ...setUp, failure } });
      await this.#finish(team, name, terminalId, { exitCode: 1 });
    });
  }

  /** Gives their names. */
  async stopAll(team: Team): Promise<string[]> {
    this.#stoppedAt.set(team, performance.now());
    this.stoppingAll.emit(team);
    const names = this.agents.all(team).flatMap((run) => (this.#mayRunOn(run) ? [run.name] : []));
    await Promise.all(names.map((name) => this.stop(team, name, { isSuspended: true })));
    return names;
  }

  /** Lets the starts that were under way at the last `stopAll` go ahead after all. */
  forgetStop(team: Team): void {
    this.#stoppedAt.delete(team);
  }

  /** Saves the exits that a full disk held up, or fails. */
  async saveDeferredExits(team: Team): Promise<void> {
    for (const { name } of this.agents.running(team).filter((run) => this.endings.actual(run).exit))
      await this.#exclusive(team, name, () => this.endings.saveDeferred(team, this.agents.run(team, name)));
  }

  /** Waits out a start that is under way, so that the run's terminal is there or has been. */
  startedRun(team: Team, name: string): Promise<Run> {
    const run = this.agents.run(team, name);
    return this.terminals.status(run.terminalId)
      ? Promise.resolve(run)
      : this.#exclusive(team, name, async () => this.agents.run(team, name));
  }

  /** Records the end of a terminal's process. */
  finishInTurn(team: Team, name: string, terminalId: string, observed?: ProcessExit): Promise<void> {
    return this.#exclusive(team, name, () => this.#finish(team, name, terminalId, observed));
  }

  /** It runs, or may come back by itself. Of a crash that is not saved yet, that has still to be decided. */
  #mayRunOn(run: Run): boolean {
    if (run.exit) return run.resumesAt !== undefined;
    const { exit, wasStopped } = this.endings.actual(run);
    return !exit || (!wasStopped && exit.exitCode !== 0);
  }

  async #finish(team: Team, name: string, terminalId: string, observed?: ProcessExit): Promise<void> {
    try {
      const run = this.agents.lookUpRun(team, name);
      if (run?.terminalId !== terminalId || run.exit) return;
      await this.endings.finish(team, run, observed ?? this.agents.savedScreen(team, run)?.exit ?? {});
    } finally {
      this.finished.emit(terminalId);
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

  #exclusive<T>(team: Team, name: string, work: () => Promise<T>): Promise<T> {
    return team.locks.run(`process ${name}`, work);
  }
}

export function alreadyRunning(name: string): Failure {
  return new Failure('conflict', `${name} is already running. Stop it first, or pass --replace.`);
}
