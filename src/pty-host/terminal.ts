import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { OutputOf, ParsedInputOf } from '../core/protocol/contract';
import type { Stream } from '../core/protocol/server';
import type { PtyHostCommands } from '../core/terminals/host-commands';
import { PASTE_END, PASTE_START } from '../core/terminals/keys';
import type { ProcessExit, SavedScreen, TerminalEvent, TerminalSize, TerminalStatus } from '../core/terminals/terminal';
import { withoutControls } from '../core/text';
import { replaceFile } from '../wire/replace-file';
import { Draft } from './draft';
import { Mirror } from './mirror/mirror';
import type { Child } from './process/child';
import { ProcessTree } from './process/process-tree';
import { startChild } from './process/start-child';
import { Viewer } from './viewer';

export type SpawnRequest = ParsedInputOf<PtyHostCommands['spawn']>;

const FIRST_SIZE: TerminalSize = { cols: 120, rows: 32 };
const QUIET_MS = 1000;
/** A full scrollback takes long to save, and a team that stops must not freeze the terminals of the others. */
const oneToATurn = pLimit(1);

/** One program, the mirror of its screen, and whoever is watching. */
export class Terminal {
  readonly #mirror: Mirror;
  readonly #child: Child;
  readonly #tree: ProcessTree;
  readonly #viewers = new Set<Viewer>();
  readonly #draft = new Draft();
  readonly #ended: Promise<void>;
  #status: TerminalStatus;
  #quietTimer?: NodeJS.Timeout;
  #isRunning = true;
  #hasMarkedDialog = false;

  constructor(
    private readonly request: SpawnRequest,
    dataDir: string,
    private readonly onStatus: (status: TerminalStatus) => void,
  ) {
    mkdirSync(dirname(request.saveTo), { recursive: true });
    this.#tree = new ProcessTree(dataDir);
    this.#child = startChild({ ...request, env: { ...request.env, ...this.#tree.mark } }, FIRST_SIZE, (output) =>
      this.#print(output),
    );
    this.#status = { id: request.id, pid: this.#child.pid, title: '', isPrinting: false, hasDraft: false };
    this.#mirror = new Mirror(FIRST_SIZE, {
      onAnswer: (answer) => this.#child.write(answer),
      onTitle: (title) => this.#update({ title }),
      onReport: (report) => this.#update({ report }),
    });
    this.#ended = this.#child.exited.then((exit) => this.#finish(exit));
  }

  get status(): TerminalStatus {
    return this.#status;
  }

  text(isVisibleOnly = false): string {
    return isVisibleOnly ? this.#mirror.visibleText() : this.#mirror.text();
  }

  markDialog(isShown: boolean): void {
    this.#hasMarkedDialog = isShown;
  }

  type(keys: string): void {
    if (!this.#takesInput) return;
    this.#child.write(keys);
    for (const viewer of this.#viewers) viewer.expectEcho();
    if (this.#showsDialog) return;
    this.#draft.type(keys);
    this.#update({ hasDraft: !this.#draft.isEmpty });
  }

  async submit(text: string, settleMs: number): Promise<OutputOf<PtyHostCommands['submit']>> {
    if (!this.#isFreeToSubmit) return 'refused';
    const safe = withoutControls(text);
    // Outside a paste, a newline would send half the text and a tab would ask for a completion.
    this.#child.write(this.#mirror.takesPastes ? PASTE_START + safe + PASTE_END : safe.replace(/[\n\t]/g, ' '));
    await delay(settleMs);
    if (!this.#isFreeToSubmit) return 'pasted';
    this.#child.write('\r');
    return 'submitted';
  }

  resize(size: TerminalSize): void {
    if (!this.#isRunning || isDeepStrictEqual(size, this.#mirror.size)) return;
    this.#mirror.resize(size);
    this.#child.resize(size);
    for (const viewer of this.#viewers) viewer.resize(size);
  }

  async attach(stream: Stream<TerminalEvent>, scrollback?: number): Promise<void> {
    const viewer = new Viewer(this.#mirror, stream, scrollback);
    this.#viewers.add(viewer);
    try {
      await viewer.run();
    } finally {
      this.#viewers.delete(viewer);
    }
  }

  async kill(): Promise<void> {
    await this.#tree.kill(this.#child);
    await this.#ended;
  }

  get #takesInput(): boolean {
    return this.#isRunning && this.request.interactive;
  }

  get #showsDialog(): boolean {
    return this.#hasMarkedDialog || this.#status.report?.state === 'blocked';
  }

  get #isFreeToSubmit(): boolean {
    return this.#takesInput && this.#draft.isEmpty && !this.#showsDialog;
  }

  #print(output: string): void {
    for (const viewer of this.#viewers) viewer.print(output);
    this.#mirror.write(output);
    this.#quietTimer ??= setTimeout(() => this.#update({ isPrinting: false }), QUIET_MS);
    this.#quietTimer.refresh();
    if (!this.#status.isPrinting) this.#update({ isPrinting: true });
  }

  #update(change: Partial<TerminalStatus>): void {
    const status = { ...this.#status, pid: this.#child.pid, ...change };
    if (this.#status.exit || isDeepStrictEqual(status, this.#status)) return;
    this.#status = status;
    this.onStatus(status);
  }

  async #finish(exit: ProcessExit): Promise<void> {
    this.#isRunning = false;
    await this.#tree.kill(this.#child).catch(console.error);
    await this.#child.drain();
    clearTimeout(this.#quietTimer);
    await oneToATurn(() => nextTurn());
    const { id, saveTo } = this.request;
    const saved: SavedScreen = { id, exit, ...this.#mirror.size, text: this.text(), ansi: this.#mirror.picture() };
    await replaceFile(saveTo, JSON.stringify(saved), 0o600).catch(console.error);
    this.#update({ exit, isPrinting: false, hasDraft: false });
    for (const viewer of this.#viewers) viewer.end(saved.ansi);
  }
}
