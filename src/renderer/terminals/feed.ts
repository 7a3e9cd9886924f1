import type { Terminal } from '@xterm/xterm';
import type { TerminalEvent } from '../../core/terminals/terminal';
import { writeInTurn } from './write-budget';

/** xterm yields to the page only between writes. */
const SLICE_BYTES = 32 * 1024;
/** A reset leaves xterm's parser inside any sequence that the output before it had begun. */
const CANCEL_SEQUENCE = '\x18';

/** Puts a stream's events into a terminal, in order. */
export class Feed {
  readonly #queued: { event: TerminalEvent; answer(): void }[] = [];
  readonly #unanswered = new Set<() => void>();
  #isClosed = false;

  constructor(private readonly terminal: Terminal) {}

  /** Settles once xterm has parsed the event, which is what holds back a fast program's stream. */
  show(event: TerminalEvent): Promise<void> | undefined {
    if (this.#isClosed) return;
    const shown = this.#promise((answer) => this.#queued.push({ event, answer }));
    if (document.activeElement === this.terminal.textarea) void this.#flush();
    else writeInTurn(this.#flush);
    return shown;
  }

  close(): void {
    this.#isClosed = true;
    this.#queued.length = 0;
    for (const answer of this.#unanswered) answer();
  }

  readonly #flush = async (): Promise<void> => {
    await Promise.all(this.#queued.splice(0).map(({ event, answer }) => this.#write(event).then(answer)));
  };

  #write(event: TerminalEvent): Promise<void> {
    const { terminal } = this;
    return this.#promise((done) => {
      if (event instanceof Uint8Array) {
        let start = 0;
        for (; start + SLICE_BYTES < event.length; start += SLICE_BYTES)
          terminal.write(event.subarray(start, start + SLICE_BYTES));
        return terminal.write(event.subarray(start), done);
      }
      terminal.write(event.type === 'reset' ? CANCEL_SEQUENCE : '', () => {
        if (this.#isClosed) return;
        if (event.type === 'reset') terminal.reset();
        terminal.resize(event.cols, event.rows);
        done();
      });
    });
  }

  /** A promise that closing settles too. */
  #promise(start: (settle: () => void) => void): Promise<void> {
    return new Promise((resolve) => {
      const settle = (): void => {
        this.#unanswered.delete(settle);
        resolve();
      };
      this.#unanswered.add(settle);
      start(settle);
    });
  }
}
