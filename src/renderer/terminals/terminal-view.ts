import { FitAddon } from '@xterm/addon-fit';
import type { Terminal } from '@xterm/xterm';
import type { TerminalEvent } from '../../core/terminals/terminal';
import { call } from '../connection';
import { FONT_SIZES, usePreferences } from '../state/preferences';
import { createTerminal } from './create-terminal';
import { rowsToCrop } from './crop';
import { Feed } from './feed';
import { Graphics } from './graphics';
import { Scrollback } from './scrollback';
import { useTerminals } from './state';
import { reportUnlessGone, typeKeys } from './type-keys';

/** Each new size makes the program redraw, so a window that is being dragged reports only where it rests. */
const RESIZE_DELAY_MS = 60;
/** What programs are written for. A smaller tile takes a smaller font, and then shows a part. */
const LEAST_SIZE = { cols: 80, rows: 24 };
/** Of our monospaced font, in ems. */
const CHARACTER_WIDTH = 0.6;

interface ViewOptions {
  /** A preview leaves the terminal at the size that it has. */
  isPreview: boolean;
  onCrop(rowsAbove: number): void;
}

/**
 * Shows one run of an agent in an element. The view asks for the size that fits, but takes a size only from the
 * stream, so that it and the pty-host's mirror change at the same byte.
 */
export class TerminalView {
  readonly terminal: Terminal;
  readonly scrollback: Scrollback;
  readonly #feed: Feed;
  readonly #graphics: Graphics;
  readonly #fit = new FitAddon();
  readonly #resizes = new ResizeObserver(() => this.#fitSoon());
  readonly #forgetPreferences = usePreferences.subscribe(() => this.#fitSoon());
  #stream?: AbortController;
  #resizeTimer?: number;
  #fittingRows = Number.POSITIVE_INFINITY;
  #hasEnded = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly agent: { team: string; name: string },
    private readonly options: ViewOptions,
  ) {
    const terminal = createTerminal(this.#fontSize());
    this.terminal = terminal;
    terminal.loadAddon(this.#fit);
    terminal.open(element);
    this.scrollback = new Scrollback(terminal, (beforeReset) => this.#attach(beforeReset));
    this.#feed = new Feed(terminal);
    this.#graphics = new Graphics(terminal, () => this.#fitSoon());
    terminal.onData((keys) => typeKeys(agent, keys));
    terminal.onRender(() => this.#crop());
    terminal.textarea?.addEventListener('focus', () => {
      useTerminals.setState({ active: agent.name });
      // Another viewer may have taken the size meanwhile.
      this.#fitSoon();
    });
    this.#resizes.observe(element);
    this.#fitNow();
    void this.#attach();
  }

  dispose(): void {
    this.#stream?.abort();
    this.#resizes.disconnect();
    this.#forgetPreferences();
    this.#graphics.drop();
    clearTimeout(this.#resizeTimer);
    this.#feed.close();
    this.terminal.dispose();
  }

  /** Follows the terminal from a new snapshot. Settles once that is shown, or the stream is over. */
  #attach(beforeReset?: () => void): Promise<void> {
    this.#stream?.abort();
    this.#stream = new AbortController();
    const { signal } = this.#stream;
    return new Promise((shown) => void this.#follow(signal, shown, beforeReset).finally(shown));
  }

  async #follow(signal: AbortSignal, onShown: () => void, beforeReset?: () => void): Promise<void> {
    const onEvent = async (event: TerminalEvent): Promise<void> => {
      if (signal.aborted) return;
      if ('type' in event && event.type === 'reset') beforeReset?.();
      await this.#feed.show(event);
      // An ended run comes at its saved size, so it counts as shown only after the fit below.
      if (event instanceof Uint8Array && !this.#hasEnded) onShown();
    };
    const { scrollback } = this.terminal.options;
    await call('agent.attach', { ...this.agent, scrollback }, { signal, onEvent }).catch((error) => {
      if (!signal.aborted) reportUnlessGone(error);
    });
    if (signal.aborted) return;
    this.#hasEnded = true;
    this.terminal.options.disableStdin = true;
    this.#fitNow();
  }

  #fontSize(): number {
    const fitting = Math.floor(this.element.clientWidth / LEAST_SIZE.cols / CHARACTER_WIDTH);
    return Math.max(FONT_SIZES.least, Math.min(fitting, usePreferences.getState().fontSize));
  }

  #fitSoon(): void {
    clearTimeout(this.#resizeTimer);
    this.#resizeTimer = window.setTimeout(() => this.#fitNow(), RESIZE_DELAY_MS);
  }

  #fitNow(): void {
    this.terminal.options.fontSize = this.#fontSize();
    this.#graphics.suit(this.element);
    const fitting = this.#fit.proposeDimensions();
    if (!fitting?.cols || !fitting.rows) return;
    this.#fittingRows = fitting.rows;
    this.#crop();
    if (this.options.isPreview) return;
    const size = { cols: Math.max(fitting.cols, LEAST_SIZE.cols), rows: Math.max(fitting.rows, LEAST_SIZE.rows) };
    if (this.#hasEnded) this.terminal.resize(size.cols, size.rows);
    else call('agent.resize', { ...this.agent, ...size }).catch(reportUnlessGone);
  }

  #crop(): void {
    const { element, rows } = this.terminal;
    const rowsAbove = rowsToCrop(
      this.terminal,
      this.#fittingRows,
      useTerminals.getState().searched === this.agent.name,
    );
    element?.style.setProperty('translate', `0 ${(-100 * rowsAbove) / rows}%`);
    this.options.onCrop(rowsAbove);
  }
}
