import { findUsageLimit } from '../../core/agents/usage-limit';
import { messageOf } from '../../core/failure';
import type { ProcessExit } from '../../core/terminals/terminal';
import type { Run } from '../agents/run';
import { Alarm } from '../async/alarm';
import type { Features } from '../features';
import type { Team } from '../teams/team';

const FIRST_BACK_OFF_MS = 1000;
const BACK_OFF_FACTOR = 4;
/** A restart that is this late fell due while the machine was off. After a reboot, resuming is the person's choice. */
const MAX_RESTART_LATENESS_MS = 5 * 60_000;

type Needs = Pick<Features, 'teams' | 'agents' | 'terminals' | 'tasks' | 'spawner' | 'alerts'>;

/** Brings an agent back by itself: after a crash with work unfinished, and when a usage limit resets. */
export class Comebacks {
  readonly #alarm: (team: Team) => Alarm;

  constructor(private readonly needs: Needs) {
    const { teams, agents } = needs;
    this.#alarm = teams.attach(
      async (team) =>
        new Alarm(() => team.inBackground(() => team.locks.run('comebacks', () => this.#bringBack(team)))),
    );
    agents.ended.add((team, run, exit) => this.#onEnd(team, run, exit));
    agents.failed.on((team, run) => team.inBackground(() => this.#onError(team, run)));
    agents.changed.on((team, { resumesAt }) => resumesAt && this.#setAlarm(team));
    teams.recovery.add((team) => this.#setAlarm(team));
  }

  async #onEnd(team: Team, run: Run, { exitCode, signal }: ProcessExit): Promise<void> {
    const { agents, tasks } = this.needs;
    const hasWork = tasks
      .all(team)
      .some((task) => task.status !== 'completed' && (task.lockedBy || task.owner) === run.name);
    if (
      run.wasStopped ||
      run.setUp ||
      !hasWork ||
      (await this.#pauseAtLimit(team, run, agents.savedScreen(team, run)?.text ?? ''))
    )
      return;
    // A worker that went down does not mean that the person's machine did, after which resuming is their choice.
    const hasCrashed = run.remote ? exitCode !== 0 : Boolean(signal || exitCode);
    if (!hasCrashed || run.backend !== 'pty' || run.pause || run.restarts >= team.settings.max_restarts) return;
    const backOffMs = FIRST_BACK_OFF_MS * BACK_OFF_FACTOR ** run.restarts;
    await agents.amend(team, run.name, { resumesAt: new Date(Date.now() + backOffMs).toISOString() });
  }

  async #onError(team: Team, run: Run): Promise<void> {
    const { text } = await this.needs.terminals.call('screen', { id: run.terminalId });
    await this.#pauseAtLimit(team, run, text);
  }

  async #pauseAtLimit(team: Team, { name }: Run, screen: string): Promise<boolean> {
    const limit = await findUsageLimit(screen, new Date());
    if (!limit) return false;
    // A reset time that has passed is an old notice, and resuming on it would go round and round.
    const resetsAt =
      team.settings.auto_resume && limit.resetsAt && limit.resetsAt.getTime() > Date.now() ? limit.resetsAt : undefined;
    await this.needs.agents.amend(team, name, {
      pause: { reason: 'Usage limit', keepsTasks: true },
      resumesAt: resetsAt?.toISOString(),
    });
    if (!resetsAt)
      await this.needs.alerts.raise(team, {
        agents: [name],
        summary: `${name} is paused at a usage limit: ${limit.notice}`,
      });
    return true;
  }

  /** A crashed agent is due only once its exit is on record. */
  #due(team: Team): { run: Run; at: number }[] {
    return this.needs.agents
      .all(team)
      .flatMap((run) =>
        run.resumesAt && (run.exit || this.needs.terminals.status(run.terminalId))
          ? [{ run, at: Date.parse(run.resumesAt) }]
          : [],
      );
  }

  #setAlarm(team: Team): void {
    this.#alarm(team).set(Math.min(...this.#due(team).map(({ at }) => at)));
  }

  async #bringBack(team: Team): Promise<void> {
    for (const { run, at } of this.#due(team).filter((due) => due.at <= Date.now())) {
      await this.needs.agents.amend(team, run.name, { resumesAt: undefined });
      // A container can take minutes, by which time the next agent's restart would count as too late.
      team.inBackground(() => this.#resume(team, run, at));
    }
    this.#setAlarm(team);
  }

  async #resume(team: Team, { name, pause, restarts }: Run, dueAt: number): Promise<void> {
    const { spawner, alerts } = this.needs;
    try {
      if (pause) await alerts.goOn(team, name, 'The usage limit has reset. Go on with your work.');
      else if (Date.now() - dueAt < MAX_RESTART_LATENESS_MS)
        await spawner.restart(team, name, { restarts: restarts + 1 });
    } catch (error) {
      await alerts.raise(team, { agents: [name], summary: `${name} could not be started again: ${messageOf(error)}` });
    }
  }
}
