import { type News, readyTasksText, wakeUpText } from '../../core/delivery/wake-up';
import type { Message } from '../../core/mail/message';
import { Signal } from '../../core/signal';
import { byPriority, type Task } from '../../core/tasks/task';
import { inboxOf, SUPERVISOR } from '../../core/teams/team';
import { adapterFor } from '../adapters';
import type { Run } from '../agents/run';
import { mayBeTypedInto } from '../agents/state';
import { Steps } from '../async/steps';
import { until } from '../async/until';
import type { Features } from '../features';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';
import { Receipts } from './receipts';

/** Enough for the slowest CLI that we know to take a paste before Enter. */
const DEFAULT_SETTLE_MS = 300;
const FIRST_TURN_SECONDS = 10;

export interface Reader {
  name: string;
  inbox: string;
  limit: number;
  signal: AbortSignal;
  hand(messages: Message[]): Promise<unknown>;
}

/** Wakes idle agents when there is mail or work, so that none has to poll. */
export class Delivery {
  /** Runs before an agent is told of a ready task, to get it what the task needs. */
  readonly beforeWork = new Steps<[team: Team, agent: string]>();
  readonly becameAvailable = new Signal<[team: Team]>();
  readonly #receipts: Receipts;
  /** Until a team has recovered, a pause that ought to hold its agents may not be in force. */
  readonly #recovered = new WeakSet<Team>();
  readonly #waitingReaders: (team: Team) => Set<Reader>;

  constructor(private readonly needs: Pick<Features, 'teams' | 'agents' | 'terminals' | 'mail' | 'tasks'>) {
    const { teams, agents, mail, tasks } = needs;
    this.#receipts = new Receipts(teams);
    this.#waitingReaders = teams.attach(async () => new Set());
    const review = (team: Team, agent: string): void => {
      this.#consider(team, agent);
      if (this.isAvailable(team, agent)) this.becameAvailable.emit(team);
    };
    agents.changed.on((team, { name }) => review(team, name));
    agents.observed.on(review);
    mail.arrived.on((team, inbox) => {
      for (const run of agents.running(team)) if (inboxOf(run) === inbox) this.#consider(team, run.name);
    });
    tasks.changed.on((team, task, previous) => {
      const [readyFor, wasReadyFor] = [task, previous].map((state) => (state?.status === 'pending' ? state.owner : ''));
      if (readyFor === wasReadyFor) return;
      if (wasReadyFor && previous) team.react(() => this.#receipts.forgetTask(team, wasReadyFor, previous.id));
      if (readyFor) this.#consider(team, readyFor);
    });
    teams.opened.on((team) => {
      this.#recovered.add(team);
      for (const { name } of agents.running(team)) review(team, name);
    });
  }

  /** News would reach it at once: it can be woken, or it is waiting in `inbox receive --wait`. */
  isAvailable(team: Team, agent: string): boolean {
    const isWaiting = [...this.#waitingReaders(team)].some(({ name }) => name === agent);
    return (isWaiting && !isPaused(team, agent)) || this.#wakeable(team, agent) !== undefined;
  }

  /** Waits until a reader has been handed mail, or its newly ready tasks as a message. A paused agent gets neither. */
  async waitForNews(team: Team, reader: Reader): Promise<void> {
    const { name, inbox, limit, signal, hand } = reader;
    this.#waitingReaders(team).add(reader);
    this.becameAvailable.emit(team);
    await team
      .until({ signal }, async () => {
        if (isPaused(team, name)) return undefined;
        return (
          (await this.needs.mail.take(team, inbox, limit, hand)) > 0 ||
          (await this.#handReadyTasks(team, reader)) ||
          undefined
        );
      })
      .finally(() => this.#waitingReaders(team).delete(reader));
  }

  /** For a hook to pass on in the middle of a turn. Ready tasks wait until it ends, when the worktree is at rest. */
  handMail(team: Team, run: Run): Promise<string | undefined> {
    return team.locks.run(`delivery ${run.name}`, async () => {
      const news = this.#receipts.untold(team, run.name, {
        mail: this.needs.mail.unread(team, inboxOf(run)),
        tasks: [],
      });
      if (news.mail.length === 0) return undefined;
      await this.#receipts.record(team, run.name, news);
      return wakeUpText(team.name, news);
    });
  }

  #handReadyTasks(team: Team, { name, hand }: Reader): Promise<boolean> {
    return team.locks.run(`delivery ${name}`, async () => {
      const news = this.#receipts.untold(team, name, { mail: [], tasks: this.#readyTasks(team, name) });
      if (news.tasks.length === 0) return false;
      await this.beforeWork.run(team, name);
      const content = readyTasksText(team.name, news.tasks);
      await hand([{ type: 'message', from: SUPERVISOR, to: name, content, timestamp: timestamp() }]);
      await this.#receipts.record(team, name, news);
      return true;
    });
  }

  #consider(team: Team, agent: string): void {
    if (!this.#wakeable(team, agent)) return;
    team.inBackground(() => team.locks.run(`delivery ${agent}`, () => this.#wake(team, agent)));
  }

  async #wake(team: Team, agent: string): Promise<void> {
    const before = this.#wakeable(team, agent);
    if (before?.promptToPaste !== undefined) return this.#pastePrompt(team, before, before.promptToPaste);
    const tasks = before ? this.#news(team, before).tasks : [];
    if (tasks.length > 0) await this.beforeWork.run(team, agent);
    // Both the agent and its mail may have moved on meanwhile. A task that became ready since waits for the next round.
    const run = this.#wakeable(team, agent);
    const news = run && { mail: this.#news(team, run).mail, tasks };
    if (!news || news.mail.length + news.tasks.length === 0) return;
    if (await this.#submit(run, wakeUpText(team.name, news))) await this.#receipts.record(team, agent, news);
  }

  async #pastePrompt(team: Team, run: Run, prompt: string): Promise<void> {
    const { agents, terminals } = this.needs;
    if (!(await this.#submit(run, prompt))) return;
    await agents.amend(team, run.name, { promptToPaste: undefined });
    if (!adapterFor(run.command).reportsState) return;
    // A CLI that has only just started is slow to take its prompt, and loses it if mail overtakes it.
    await until(
      { signal: team.closing, changes: terminals.changed, timeoutSeconds: FIRST_TURN_SECONDS },
      () => agents.observations.of(run.terminalId).hasWorked || !terminals.status(run.terminalId) || undefined,
    );
  }

  /** Says whether the text went in. */
  async #submit({ command, terminalId: id }: Run, text: string): Promise<boolean> {
    const settleMs = adapterFor(command).settleMs ?? DEFAULT_SETTLE_MS;
    return (await this.needs.terminals.call('submit', { id, text, settleMs })) !== 'refused';
  }

  /** The agent's run, if it is known to be at its prompt and nothing of the person's is in the way. */
  #wakeable(team: Team, agent: string): Run | undefined {
    const { agents, terminals } = this.needs;
    const run = agents.lookUpRun(team, agent);
    const status = run && terminals.status(run.terminalId);
    if (!run || !status || run.wasStopped || isPaused(team, agent) || !this.#recovered.has(team)) return undefined;
    return mayBeTypedInto(run, status, agents.observations.of(run.terminalId)) ? run : undefined;
  }

  #news(team: Team, run: Run): News {
    const waiting = { mail: this.needs.mail.unread(team, inboxOf(run)), tasks: this.#readyTasks(team, run.name) };
    return this.#receipts.untold(team, run.name, waiting);
  }

  #readyTasks(team: Team, agent: string): Task[] {
    return this.needs.tasks
      .all(team)
      .filter(({ status, owner }) => status === 'pending' && owner === agent)
      .sort(byPriority);
  }
}

export function isPaused(team: Team, agent: string): boolean {
  return team.live.view.agents.get(agent)?.pauseReason !== undefined;
}
