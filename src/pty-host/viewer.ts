import type { Stream } from '../core/protocol/server';
import type { TerminalEvent, TerminalSize } from '../core/terminals/terminal';
import type { Mirror } from './mirror/mirror';

/** Output is merged into one event a frame. */
const FRAME_MS = 16;
/** For this long after a key, output may be its echo and waits for no frame. */
const ECHO_MS = 100;
/** Beyond this, a snapshot is less work for the viewer than the output that it has missed. */
const MAX_BACKLOG_CHARACTERS = 1024 * 1024;
/** A snapshot holds up every terminal while it is made, so a viewer that cannot keep up gets few. */
const CATCH_UP_MS = 500;

/** Feeds one client at the client's own pace. It never holds the program back. */
export class Viewer {
  /** Missing when the viewer needs a snapshot. */
  #backlog?: (string | TerminalSize)[];
  #backlogCharacters = 0;
  #echoDeadline = 0;
  #lastPicture?: string;
  #wake?: { onOutput: boolean; now(): void };

  constructor(
    private readonly mirror: Mirror,
    private readonly stream: Stream<TerminalEvent>,
    private readonly scrollback?: number,
  ) {
    stream.signal.addEventListener('abort', () => this.#wake?.now());
  }

  print(output: string): void {
    if (!this.#backlog) return;
    if (typeof this.#backlog.at(-1) === 'string') this.#backlog.push(this.#backlog.pop() + output);
    else this.#backlog.push(output);
    this.#backlogCharacters += output.length;
    if (this.#backlogCharacters > MAX_BACKLOG_CHARACTERS) this.#backlog = undefined;
    if (this.#wake?.onOutput || this.#awaitsEcho) this.#wake?.now();
  }

  resize(size: TerminalSize): void {
    this.#backlog?.push(size);
    this.#wake?.now();
  }

  expectEcho(): void {
    this.#echoDeadline = performance.now() + ECHO_MS;
  }

  /** Given the last picture, a viewer that has fallen behind needs no snapshot made for it. */
  end(picture: string): void {
    this.#lastPicture = picture;
    this.#wake?.now();
  }

  /** Returns once the last output is sent, or the client has cancelled. */
  async run(): Promise<void> {
    while (!this.stream.signal.aborted) {
      const events = this.#takeEvents();
      if (events.length > 0) {
        const nextFrame = performance.now() + FRAME_MS;
        await Promise.all(events.map((event) => this.stream.emit(event)));
        if (!this.#backlog) await this.#rest(CATCH_UP_MS);
        else if (!this.#awaitsEcho) await this.#rest(nextFrame - performance.now());
      } else if (this.#hasEnded) return;
      else await this.#rest();
    }
  }

  get #hasEnded(): boolean {
    return this.#lastPicture !== undefined;
  }

  get #awaitsEcho(): boolean {
    return performance.now() < this.#echoDeadline;
  }

  #takeEvents(): TerminalEvent[] {
    const backlog = this.#backlog;
    this.#backlog = [];
    this.#backlogCharacters = 0;
    if (!backlog) {
      const picture = this.#lastPicture ?? this.mirror.snapshot(this.scrollback);
      return [{ type: 'reset', ...this.mirror.size }, Buffer.from(picture)];
    }
    return backlog.map((item) => (typeof item === 'string' ? Buffer.from(item) : { type: 'resize', ...item }));
  }

  /** Waits for the given time, or else for output. An echo, a resize or the end cuts either short. */
  async #rest(ms?: number): Promise<void> {
    if (this.#hasEnded || (ms !== undefined && ms <= 0)) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((now) => {
      this.#wake = { onOutput: ms === undefined, now };
      if (ms !== undefined) timer = setTimeout(now, ms);
    });
    clearTimeout(timer);
    this.#wake = undefined;
  }
}
