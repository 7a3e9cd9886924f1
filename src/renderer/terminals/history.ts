import type { IBufferRange, Terminal } from '@xterm/xterm';
import { SCROLLBACK_LINES } from '../../core/limits';

/** Each line costs the page a kilobyte, and few people scroll back further than this. */
const RECENT_LINES = 1000;
/** Enough to know a place again. */
const LANDMARK_ROWS = 5;

/** A terminal holds only its recent lines, until the person scrolls or selects up to the first of them, or searches. */
export class History {
  #hasDroppedLines = false;
  #whole?: Promise<void>;

  /** `redraw` replaces all that the terminal holds with as many lines as its scrollback then has room for. */
  constructor(
    private readonly terminal: Terminal,
    private readonly redraw: () => Promise<void>,
  ) {
    terminal.options.scrollback = RECENT_LINES;
    const follow = (): void => {
      this.#hasDroppedLines ||= terminal.buffer.normal.baseY >= RECENT_LINES;
      if (this.#hasDroppedLines && this.#isAtFirstLine) void this.fetchAll();
    };
    terminal.onScroll(follow);
    terminal.onResize(follow);
    terminal.onSelectionChange(follow);
  }

  fetchAll(): Promise<void> {
    this.#whole ??= this.#redrawInPlace();
    return this.#whole;
  }

  get #isAtFirstLine(): boolean {
    const { baseY, viewportY } = this.terminal.buffer.active;
    return baseY > 0 && (viewportY === 0 || this.terminal.getSelectionPosition()?.start.y === 0);
  }

  async #redrawInPlace(): Promise<void> {
    const { terminal } = this;
    const { baseY, viewportY, length } = terminal.buffer.active;
    const selected = terminal.getSelectionPosition();
    const landmark = this.#textFrom(0);
    terminal.options.scrollback = SCROLLBACK_LINES;
    terminal.element?.setAttribute('aria-busy', 'true');
    await this.redraw();
    if (!terminal.element?.isConnected) return;
    terminal.element.removeAttribute('aria-busy');

    // Whatever the program has printed meanwhile was added below, and not above.
    let addedAbove = terminal.buffer.active.baseY - baseY;
    while (addedAbove >= 0 && this.#textFrom(addedAbove) !== landmark) addedAbove--;
    if (selected?.start.y === 0 && selected.end.y === length - 1) terminal.selectAll();
    else if (selected && addedAbove >= 0) this.#select(selected, addedAbove);
    if (viewportY < baseY) terminal.scrollToLine(viewportY + Math.max(0, addedAbove));
  }

  #textFrom(row: number): string {
    const { active } = this.terminal.buffer;
    return Array.from({ length: LANDMARK_ROWS }, (_, below) =>
      active
        .getLine(row + below)
        ?.translateToString(true)
        .trimEnd(),
    ).join('\n');
  }

  #select({ start, end }: IBufferRange, rowsDown: number): void {
    this.terminal.select(start.x, start.y + rowsDown, (end.y - start.y) * this.terminal.cols + end.x - start.x);
  }
}
