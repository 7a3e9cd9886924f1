import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { summarise } from '../../core/agent-hooks/tool-use';
import { questionOn } from '../../core/agents/dialogs';
import { isPending, waitingTerminal } from '../../core/approvals/approval';
import { hasCode } from '../../core/failure';
import { longId } from '../../core/ids';
import type { TerminalStatus } from '../../core/terminals/terminal';
import { adapterFor } from '../adapters';
import type { Dialog } from '../adapters/adapter';
import type { Run } from '../agents/run';
import { reportedState } from '../agents/state';
import type { Features } from '../features';
import type { Team } from '../teams/team';
import { guardOn, isAllowedByRule, permissionRequest, refusalText } from './requests';

/** How often the screen of a program that keeps printing is read, while there is something to look for. */
const LOOK_INTERVAL_MS = 100;
/** For how long after our key the same dialog is taken to be closing rather than asking again. */
const CLOSING_MS = 3000;

type Needs = Pick<Features, 'teams' | 'agents' | 'terminals' | 'requests' | 'mail'>;
type ToolRequest = NonNullable<Dialog['request']>;

/** Reads the screens of agents that do not report all that they ask: for dialogs, and for the prompt. */
export function watchScreens(needs: Needs): void {
  const { teams, agents } = needs;
  const screens = new Map<string, Screen>();
  const review = (team: Team, run: Run): void => {
    if (run.backend !== 'pty' || run.setUp) return;
    screens.getOrInsertComputed(run.terminalId, () => new Screen(needs, team, run)).review();
  };
  agents.terminalChanged.on(review);
  needs.terminals.changed.on(({ id, exit }) => exit && screens.delete(id));
  teams.opened.on((team) => {
    for (const run of agents.running(team)) review(team, run);
  });
}

class Screen {
  #isStale = false;
  #isWatching = false;
  #wasWorking = false;
  /** What the pty-host was last told. An earlier supervisor may have told it anything. */
  #showsDialog?: boolean;
  #asking?: { request: ToolRequest; moot: AbortController };

  constructor(
    private readonly needs: Needs,
    private readonly team: Team,
    private readonly run: Run,
  ) {}

  review(): void {
    const { run, status } = this;
    if (!status) return;
    const isWorking = reportedState(run, status) === 'working';
    // A title says that there is a dialog before we have read what it asks.
    if (this.#wasWorking && !isWorking && !status.report)
      this.needs.agents.observations.allowForRequest(run.terminalId);
    this.#wasWorking = isWorking;
    if (isWorking) this.needs.agents.observations.note(run.terminalId, { hasWorked: true });
    if (status.isPrinting && !status.report) this.needs.agents.observations.note(run.terminalId, { isAtPrompt: false });
    this.#isStale = true;
    if (this.#isWatching || !this.#isWorthLooking(status)) return;
    this.#isWatching = true;
    this.team.inBackground(() => this.#watch());
  }

  private get status(): TerminalStatus | undefined {
    return this.team.isClosed ? undefined : this.needs.terminals.status(this.run.terminalId);
  }

  #isWorthLooking(status: TerminalStatus): boolean {
    const { readyScreen, reportsState } = adapterFor(this.run.command);
    const seen = this.needs.agents.observations.of(status.id);
    if (seen.dialog) return true;
    if (status.report) return readyScreen !== undefined && !seen.hasShownPrompt;
    return reportsState ? reportedState(this.run, status) !== 'working' : !status.isPrinting;
  }

  async #watch(): Promise<void> {
    try {
      while (this.status && (this.#isStale || this.status.isPrinting) && this.#isWorthLooking(this.status)) {
        this.#isStale = false;
        await this.#look();
        await delay(LOOK_INTERVAL_MS);
      }
    } catch (error) {
      ignoreIfGone(error);
    } finally {
      this.#isWatching = false;
    }
  }

  async #look(): Promise<void> {
    const { terminals, agents } = this.needs;
    const id = this.run.terminalId;
    const { readyScreen, findDialog = anyDialog } = adapterFor(this.run.command);
    const { text } = await terminals.call('screen', { id, isVisibleOnly: true });
    const { status } = this;
    if (!status) return;
    const dialog = status.report ? undefined : findDialog(text);
    // At start-up a dialog may follow the prompt by a moment, so only a screen at rest is believed.
    const isSettled =
      !status.isPrinting || (readyScreen !== undefined && agents.observations.of(id).hasShownPrompt === true);
    const isAtPrompt = !dialog && isSettled && (readyScreen ?? /\S/).test(text);
    if (this.#showsDialog !== Boolean(dialog)) {
      this.#showsDialog = Boolean(dialog);
      await terminals.call('markDialog', { id, isShown: this.#showsDialog });
    }
    this.#follow(dialog?.request);
    agents.observations.note(id, { dialog: dialog?.about, isAtPrompt, ...(isAtPrompt && { hasShownPrompt: true }) });
  }

  /** Keeps the queue in step with the request that is on the screen. */
  #follow(request: ToolRequest | undefined): void {
    if (isDeepStrictEqual(request, this.#asking?.request)) return;
    this.#asking?.moot.abort();
    this.#asking = request && { request, moot: new AbortController() };
    const signal = this.#asking?.moot.signal;
    if (request && signal) this.#ask(request, signal).catch(ignoreIfGone).catch(console.error);
  }

  async #ask(request: ToolRequest, signal: AbortSignal): Promise<void> {
    const { team, run } = this;
    const { requests, terminals, mail, agents } = this.needs;
    const asker = { team, run, id: this.#earlierId(request) ?? longId(), signal };
    // On a screen, a new line may be just where a long one wraps.
    const unwrapped = { ...request, subject: request.subject.replaceAll('\n', ' ') };
    const guard = guardOn(asker, request) ?? guardOn(asker, unwrapped);
    const isFree = !guard && isAllowedByRule(request, asker);
    const answer = isFree ? undefined : await requests.ask(asker, permissionRequest(asker, request, { guard }));
    if (!isFree && !answer) return;
    // The key must not land on another dialog, or in the prompt.
    await this.#look();
    if (signal.aborted) return;
    const isDenied = answer?.state === 'rejected';
    agents.observations.allowForRequest(run.terminalId);
    await terminals.call('type', { id: run.terminalId, keys: request.keys[isDenied ? 'deny' : 'allow'] });
    if (isDenied) await mail.notify(team, run.name, `${summarise(request)}\n${refusalText(answer)}`);
    await delay(CLOSING_MS, undefined, { ref: false });
    if (signal.aborted) return;
    this.#asking = undefined;
    this.review();
  }

  /** Of the same request, if an earlier supervisor queued it. */
  #earlierId({ subject }: ToolRequest): string | undefined {
    return [...this.team.live.view.approvals.values()].find(
      (approval) =>
        isPending(approval) && waitingTerminal(approval) === this.run.terminalId && approval.detail.subject === subject,
    )?.id;
  }
}

function anyDialog(screen: string): Dialog | undefined {
  const about = questionOn(screen);
  return about === undefined ? undefined : { about };
}

function ignoreIfGone(error: unknown): void {
  if (!hasCode(error, 'not-found') && !hasCode(error, 'disconnected')) throw error;
}
