import { isDiskFull } from '../../core/failure';
import { Signal } from '../../core/signal';
import type { ProcessExit } from '../../core/terminals/terminal';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';
import type { Agents } from './agents';
import type { Run } from './run';
import type { SpawnRegistry } from './spawn-registry';

type Exit = NonNullable<Run['exit']>;

/**
 * Records that a run was stopped and how it ended. What a full disk refuses is kept, shown and saved later: the agent
 * may be what is filling it. The caller holds the run's lock.
 */
export class Endings {
  /** An exit has to wait for room. */
  readonly deferred = new Signal<[team: Team, run: Run]>();
  /** All by terminal. */
  readonly #unsavedStops = new Map<string, Partial<Run>>();
  readonly #unsavedExits = new Map<string, Exit>();
  /** These did not cause the exit. They only call off the restart that it may bring. */
  readonly #stopsAfterExit = new Map<string, Partial<Run>>();

  constructor(
    private readonly agents: Pick<Agents, 'amend' | 'run' | 'ended' | 'exiting' | 'setUpPassed'>,
    private readonly registry: SpawnRegistry,
  ) {}

  /** The run as it is, which its record may not say yet. */
  actual(run: Run): Run {
    const { terminalId } = run;
    return { ...run, ...this.#unsavedStops.get(terminalId), exit: run.exit ?? this.#unsavedExits.get(terminalId) };
  }

  async markStopped(team: Team, run: Run, isSuspended: boolean): Promise<void> {
    const stop = { wasStopped: true, isSuspended, pause: undefined, resumesAt: undefined };
    if (this.#unsavedExits.has(run.terminalId)) return void this.#stopsAfterExit.set(run.terminalId, stop);
    await this.agents.amend(team, run.name, stop).catch((error) => {
      if (run.exit || !isDiskFull(error)) throw error;
      this.#unsavedStops.set(run.terminalId, stop);
    });
  }

  async finish(team: Team, run: Run, how: ProcessExit): Promise<void> {
    const { setUp, wasStopped, exit: earlier } = this.actual(run);
    if (setUp && !setUp.failure && !wasStopped && how.exitCode === 0) return this.agents.setUpPassed.emit(team, run);
    const exit = { pid: this.registry.pidOf(team, run.name), at: timestamp(), ...how, ...earlier };
    await this.#save(team, run, exit).catch((error) => {
      if (!isDiskFull(error)) throw error;
      this.#unsavedExits.set(run.terminalId, exit);
      this.deferred.emit(team, this.agents.run(team, run.name));
    });
  }

  /** Fails if there is still no room. */
  async saveDeferred(team: Team, run: Run): Promise<void> {
    const exit = this.#unsavedExits.get(run.terminalId);
    if (exit) await this.#save(team, run, exit);
  }

  async #save(team: Team, { name, terminalId }: Run, exit: Exit): Promise<void> {
    const { agents } = this;
    const { pid: _pid, at: _at, ...how } = exit;
    const record = async (): Promise<void> => {
      const stop = agents.run(team, name).resumesAt ? this.#stopsAfterExit.get(terminalId) : undefined;
      // Later than the release of its tasks, which would otherwise count as new work and start it again.
      await agents.amend(team, name, { ...stop, exit: { ...exit, at: timestamp() } });
      for (const kept of [this.#unsavedStops, this.#unsavedExits, this.#stopsAfterExit]) kept.delete(terminalId);
    };
    // Written even if there is no stop to add, so that a full disk refuses before a step has had its effect.
    await agents.amend(team, name, this.#unsavedStops.get(terminalId) ?? {});
    try {
      await agents.ended.run(team, agents.run(team, name), how);
      await agents.exiting.run(team, agents.run(team, name), how);
    } catch (error) {
      if (!isDiskFull(error)) await record();
      throw error;
    }
    await record();
  }
}
