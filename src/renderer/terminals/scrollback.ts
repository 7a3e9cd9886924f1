import type { IBufferLine, IBufferRange, Terminal } from '@xterm/xterm';
import { SCROLLBACK_LINES } from '../../core/limits';

/** Each line costs the page a kilobyte, and few people scroll back further than this. */
const RECENT_LINES = 1000;
/** Enough to know a place again. */
const LANDMARK_ROWS = 50;

/** A terminal holds only its recent lines, until the person scrolls or selects up to the first of them, or searches. */
export class Scrollback {
  #hasDroppedLines = false;
  #whole?: Promise<void>;

  /** `redraw` replaces all that the terminal holds with as many lines as it then has room for. */
  constructor(
    private readonly terminal: Terminal,
    private readonly redraw: (beforeReset: () => void) => Promise<void>,
  ) {
    terminal.options.scrollback = RECENT_LINES;
    const fetchIfAtTop = (): void => {
      this.#hasDroppedLines ||= terminal.buffer.normal.baseY >= RECENT_LINES;
      // A redraw would cut short a drag of the selection or the scroll bar.
      if (this.#hasDroppedLines && this.#isAtFirstLine && !terminal.element?.matches(':active')) void this.fetchAll();
    };
    terminal.onScroll(fetchIfAtTop);
    terminal.onResize(fetchIfAtTop);
    terminal.onSelectionChange(fetchIfAtTop);
    terminal.element?.addEventListener('pointerup', fetchIfAtTop);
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
    let goBack: (() => void) | undefined;
    terminal.options.scrollback = SCROLLBACK_LINES;
    terminal.element?.setAttribute('aria-busy', 'true');
    await this.redraw(() => {
      goBack ??= markPlace(terminal);
    });
    if (terminal.element?.isConnected) goBack?.();
    terminal.element?.removeAttribute('aria-busy');
  }
}

/** Gives a function that brings back the present view and selection, once the terminal has more lines above and below. */
function markPlace(terminal: Terminal): () => void {
  const rowAt = (y: number): IBufferLine | undefined => terminal.buffer.active.getLine(y);
  const textAt = (y: number): string | undefined => rowAt(y)?.translateToString(true).trimEnd();
  const { baseY, viewportY, length } = terminal.buffer.active;
  const selected = terminal.getSelectionPosition();
  // The first rows may be the end of a long line, which would wrap otherwise once it has its start again.
  let first = 1;
  while (rowAt(first)?.isWrapped) first++;
  const landmark = Array.from({ length: Math.min(LANDMARK_ROWS, baseY - first) }, (_, row) => textAt(first + row));

  return () => {
    const added = terminal.buffer.active.baseY - baseY;
    let above = added;
    while (above >= 0 && landmark.some((text, row) => textAt(above + first + row) !== text)) above--;
    if (selected?.start.y === 0 && selected.end.y === length - 1) terminal.selectAll();
    else if (selected && above >= 0) select(terminal, selected, above);
    if (viewportY < baseY) terminal.scrollToLine(viewportY + (above >= 0 ? above : added));
  };
}

function select(terminal: Terminal, { start, end }: IBufferRange, rowsDown: number): void {
  terminal.select(start.x, start.y + rowsDown, (end.y - start.y) * terminal.cols + end.x - start.x);
}
