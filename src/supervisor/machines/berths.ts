import { createHash } from 'node:crypto';
import { Failure, hasCode, messageOf } from '../../core/failure';
import { needsWorktree, type RemotePlacement } from '../../core/machines/placement';
import type { Recipe, Remote, Run } from '../agents/run';
import type { Ingredients } from '../agents/starter';
import { Locks } from '../async/locks';
import type { Features } from '../features';
import type { Team } from '../teams/team';
import { type Candidate, chooseWorker } from './choose-worker';
import { ignoreIfUnreachable } from './copies';
import type { Berth } from './ledger';

const REJOIN_SECONDS = 5;

type Needs = Pick<Features, 'teams' | 'agents' | 'terminals' | 'workspaces' | 'machines' | 'copies' | 'containers'>;

interface Attempt {
  ingredients: Ingredients;
  /** Aborts when the team is stopped. */
  signal: AbortSignal;
}

/** Gives an agent a berth on a worker for as long as it runs, and frees it only once its work has come back. */
export class Berths {
  /** By berth: the worker on which an agent is being started just now. */
  readonly #starting = new Map<string, string>();
  /** The runs that have left their berths and whose exit is not on record yet. */
  readonly #vacated = new Set<string>();
  readonly #locks = new Locks();

  constructor(private readonly needs: Needs) {
    // For those who wait for a link on behalf of a run that has now ended.
    needs.terminals.changed.on(({ worker, exit }) => worker && exit && needs.machines.changed.emit());
    // After the `ended` steps, which read its usage there.
    needs.agents.exiting.add((team, run) => run.remote && this.#vacate(team, run, run.remote));
    needs.agents.changed.on((_team, { state, terminalId }) => state === 'exited' && this.#vacated.delete(terminalId));
  }

  /** Where the agent's real worktree is, if that is not here. */
  of(team: Team, agent: string): Remote | undefined {
    const run = this.needs.agents.lookUpRun(team, agent);
    return run && !run.exit && !this.#vacated.has(run.terminalId) ? run.remote : undefined;
  }

  /** Fails, before anything is made for them, if new agents of these types would find no machine. */
  async checkRoom(team: string, newcomers: { placement?: RemotePlacement; type: string }[]): Promise<void> {
    const { machines } = this.needs;
    if (!newcomers.some(({ placement }) => placement)) return;
    await this.#awaitRejoins();
    const candidates = this.#candidates();
    try {
      machines.checkIsListening();
      for (const { placement, type } of newcomers) {
        const chosen = placement?.placement === 'worker' && chooseWorker(candidates, [placement.role, type]);
        for (const candidate of candidates) if (candidate.name === chosen) candidate.taken++;
      }
    } catch (error) {
      machines.report(`An agent of team ${team} did not start. ${messageOf(error)}`);
      throw error;
    }
  }

  /** Runs `start` once the agent's code is where its recipe places it. For a local agent that is at once. */
  async withBerth<T>(
    team: Team,
    recipe: Recipe,
    ingredients: Ingredients,
    start: (remote: Remote | undefined) => Promise<T>,
  ): Promise<T> {
    const { machines } = this.needs;
    const before = this.of(team, recipe.name);
    if (!recipe.placement && !before) return start(undefined);
    const berth = berthName(team, recipe.name);
    const stop = new AbortController();
    const calledOff = new Failure('failed', `The start of ${recipe.name} was called off.`);
    const unsubscribe = this.needs.agents.processes.stoppingAll.on(
      (stopped) => stopped === team && stop.abort(calledOff),
    );
    try {
      const remote = await this.#locks.run(berth, () => this.#take(team, recipe, { ingredients, signal: stop.signal }));
      stop.signal.throwIfAborted();
      return await start(remote);
    } catch (error) {
      machines.report(`${recipe.name} of team ${team.name} did not start. ${messageOf(error)}`);
      throw error;
    } finally {
      unsubscribe();
      const workers = new Set([before?.worker, this.#starting.get(berth)]);
      this.#starting.delete(berth);
      for (const worker of workers) if (worker) await this.tidy(worker, berth);
    }
  }

  /** Frees a worker's berths in which nobody sits, keeping their work; and then removes a container that is empty. */
  async tidy(worker: string, only?: string): Promise<void> {
    const { machines, teams, copies } = this.needs;
    const isLeft = ({ berth, team: name, agent }: Berth): boolean => {
      const team = teams.lookUp(name);
      const own = team && this.of(team, agent);
      return this.#starting.get(berth) !== worker && !(own?.worker === worker && own.berth === berth);
    };
    for (const entry of machines.ledger.lookUp(worker)?.berths ?? []) {
      const { berth, agent } = entry;
      if (berth !== (only ?? berth) || !isLeft(entry)) continue;
      const free = async (): Promise<void> => {
        if (!isLeft(entry)) return;
        const team = teams.lookUp(entry.team);
        if (team && berth === berthName(team, agent)) await copies.keepLateWork(team, agent, { worker, berth });
        else if (machines.connection(worker))
          machines.report(`Team ${entry.team} is gone, so the last work of ${agent} stays on ${worker}.`);
        else return;
        await this.#free(worker, berth);
      };
      await this.#locks.run(berth, free).catch(this.#reporter(worker, agent));
    }
    await this.#removeIfEmpty(worker);
  }

  async #take(team: Team, recipe: Recipe, attempt: Attempt): Promise<Remote | undefined> {
    const { machines, agents, copies } = this.needs;
    const { name: agent, placement } = recipe;
    const berth = berthName(team, agent);
    const own = this.of(team, agent);
    if (own && placement && this.#mayStay(own.worker, placement, agents.run(team, agent))) {
      this.#starting.set(berth, own.worker);
      return own;
    }
    if (own) await this.#fetch(team, agent, own).catch(ignoreIfUnreachable);
    if (!placement) return undefined;
    if (!recipe.branch) throw needsWorktree(placement);

    const worker = await this.#findWorker(team, recipe, placement, attempt);
    await machines.ledger.amend(worker, ({ berths }) => ({
      berths: [...berths.filter((other) => other.berth !== berth), { berth, team: team.name, agent }],
    }));
    return { worker, berth, cwd: await copies.send(team, agent, { worker, berth }) };
  }

  /** A set-up's agent always does. Otherwise a restart is how an agent leaves a draining or unreachable worker. */
  #mayStay(worker: string, placement: RemotePlacement, previous: Run): boolean {
    const connection = this.needs.machines.connection(worker);
    const isSame = JSON.stringify(placement) === JSON.stringify(previous.placement);
    if (!connection || connection.isLeaving || !isSame) return false;
    return previous.setUp !== undefined || !this.needs.machines.ledger.worker(worker).isDraining;
  }

  async #findWorker(team: Team, recipe: Recipe, placement: RemotePlacement, attempt: Attempt): Promise<string> {
    const { agents, containers } = this.needs;
    const berth = berthName(team, recipe.name);
    const reserve = (worker: string): string => {
      this.#starting.set(berth, worker);
      return worker;
    };
    if (placement.placement !== 'worker')
      return containers.start({ team: team.name, agent: recipe.name, placement, ...attempt }, reserve);

    await this.#awaitRejoins();
    const roles = [placement.role, team.member(recipe.name, recipe.user).agentType];
    return reserve(chooseWorker(this.#candidates(berth), roles, agents.lookUpRun(team, recipe.name)?.remote?.worker));
  }

  /** Workers are back within seconds of a supervisor's start, and a command may be what started it. */
  async #awaitRejoins(): Promise<void> {
    const { machines } = this.needs;
    const areAllBack = (): boolean =>
      machines.ledger.entries.workers.every(({ name }) => machines.connection(name)?.isReady);
    await machines.until(() => areAllBack() || undefined, Math.max(0, REJOIN_SECONDS - process.uptime()));
  }

  #candidates(ownBerth?: string): Candidate[] {
    const { machines } = this.needs;
    return machines.ledger.entries.workers
      .filter(({ container }) => !container)
      .map((worker) => {
        const starting = [...this.#starting].flatMap(([berth, on]) => (on === worker.name ? berth : []));
        const taken = new Set([...worker.berths.map(({ berth }) => berth), ...starting]);
        taken.delete(ownBerth ?? '');
        const { isReady = false, isLeaving = false } = machines.connection(worker.name) ?? {};
        return { ...worker, taken: taken.size, isReachable: isReady && !isLeaving };
      });
  }

  async #vacate(team: Team, { name, terminalId }: Run, remote: Remote): Promise<void> {
    const { worker, berth } = remote;
    const leave = async (): Promise<void> => {
      try {
        await this.#fetch(team, name, remote);
        if (this.#starting.get(berth) !== worker) await this.#free(worker, berth);
      } finally {
        this.#vacated.add(terminalId);
      }
    };
    await this.#locks.run(berth, leave).catch(this.#reporter(worker, name));
    await this.#removeIfEmpty(worker);
  }

  #fetch(team: Team, agent: string, remote: Remote): Promise<void> {
    return this.needs.workspaces.exclusive(team, agent, () => this.needs.copies.fetch(team, agent, remote));
  }

  #free(worker: string, berth: string): Promise<void> {
    return this.needs.machines.ledger.amend(worker, ({ berths }) => ({
      berths: berths.filter((other) => other.berth !== berth),
    }));
  }

  async #removeIfEmpty(name: string): Promise<void> {
    const worker = this.needs.machines.ledger.lookUp(name);
    const isEmpty = worker?.berths.length === 0 && ![...this.#starting.values()].includes(name);
    if (worker?.container && isEmpty) await this.needs.containers.remove(name).catch(() => {});
  }

  /** The berth stays taken, so the work is fetched when its worker next connects. */
  #reporter(worker: string, agent: string): (error: unknown) => void {
    return (error) => {
      if (hasCode(error, 'disconnected')) return;
      this.needs.machines.report(`The work of ${agent} is still on ${worker}. ${messageOf(error)}`);
    };
  }
}

/** A later team of the same name gets other berths. */
function berthName(team: Team, agent: string): string {
  const key = createHash('sha256').update(team.config.createdAt);
  return `${team.name}-${key.digest('hex').slice(0, 8)}/${agent}`;
}
