import { SerializeAddon } from '@xterm/addon-serialize';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { type IBuffer, Terminal } from '@xterm/headless';
import { SCROLLBACK_LINES } from '../../core/limits';
import type { TerminalSize } from '../../core/terminals/terminal';
import { answerColourQueries } from './colours';
import { ExtraModes } from './extra-modes';
import { isPlain, keepLastLines } from './plain-lines';
import { followReports, type Report } from './reports';

/** Enough to hold any sequence but an image or a clipboard's worth. */
const TAIL_CHARACTERS = 2048;
/** How often held output is parsed or cut down, which bounds how much of it there is. */
const HOLD_MS = 250;
const ESC = '\x1b';
const UNFINISHED_SEQUENCE = new RegExp(`${ESC}(?:\\[[0-?]*[ -/]*|[\\]P_^X][^\x07${ESC}]*${ESC}?|[ -/]*)$`);

export interface MirrorListeners {
  /** What to send the program in reply to a query. Viewers must not reply as well. */
  onAnswer(answer: string): void;
  onTitle(title: string): void;
  onReport(report: Report | undefined): void;
}

/** The screen as the program has drawn it, whether or not anyone is looking. */
export class Mirror {
  readonly #xterm: Terminal;
  readonly #serializer = new SerializeAddon();
  readonly #extraModes: ExtraModes;
  /** The sequence that the output so far has begun and not ended. */
  #unfinished = '';
  #held = '';
  #holdTimer?: NodeJS.Timeout;

  constructor(size: TerminalSize, { onAnswer, onTitle, onReport }: MirrorListeners) {
    this.#xterm = new Terminal({ ...size, scrollback: SCROLLBACK_LINES, allowProposedApi: true, logLevel: 'off' });
    this.#xterm.loadAddon(this.#serializer);
    this.#xterm.loadAddon(new Unicode11Addon());
    this.#xterm.unicode.activeVersion = '11';
    this.#xterm.onData((answer) => answer && onAnswer(answer));
    this.#xterm.onTitleChange(onTitle);
    this.#extraModes = new ExtraModes(this.#xterm);
    answerColourQueries(this.#xterm.parser, onAnswer);
    followReports(this.#xterm.parser, onAnswer, onReport);
  }

  get size(): TerminalSize {
    return { cols: this.#xterm.cols, rows: this.#xterm.rows };
  }

  get takesPastes(): boolean {
    return this.#xterm.modes.bracketedPasteMode;
  }

  /**
   * Plain output is held until someone looks, so that lines which scroll out unseen are never parsed. Anything else is
   * parsed at once, and a program that prints it faster than that simply waits on its own full terminal.
   */
  write(output: string): void {
    const isParserMidSequence = this.#unfinished !== '' && this.#held === '';
    const sinceSequence = this.#unfinished + output;
    this.#unfinished = UNFINISHED_SEQUENCE.exec(sinceSequence.slice(-TAIL_CHARACTERS))?.[0] ?? '';
    if (!isParserMidSequence && isPlain(sinceSequence) && !this.#extraModes.hasMargins) {
      this.#held += output;
      this.#holdTimer ??= setTimeout(() => this.#catchUpUnlessFlooded(), HOLD_MS).unref();
    } else {
      this.#catchUp();
      this.#parse(output);
    }
  }

  resize({ cols, rows }: TerminalSize): void {
    this.#catchUp();
    this.#xterm.resize(cols, rows);
  }

  /** Redraws the screen and scrollback, and nothing more. */
  picture(): string {
    this.#catchUp();
    return this.#serializer.serialize({ excludeModes: true });
  }

  /** Brings a blank terminal to the mirror's state, so that it can carry on from the next byte of output. */
  snapshot(scrollback = SCROLLBACK_LINES): string {
    const parsed = this.#serializer.serialize({ scrollback }) + this.#extraModes.serialize();
    return parsed + (this.#heldInReach(scrollback) || this.#unfinished);
  }

  text(): string {
    this.#catchUp();
    const { normal, active } = this.#xterm.buffer;
    return (active.type === 'normal' ? [normal] : [normal, active])
      .map((buffer) => textOf(buffer))
      .filter(Boolean)
      .join('\n');
  }

  visibleText(): string {
    this.#catchUp();
    const { active } = this.#xterm.buffer;
    return textOf(active, active.baseY);
  }

  /** Enough to take the cursor to the bottom, and then to fill the screen and the scrollback. */
  #heldInReach(scrollback = SCROLLBACK_LINES): string {
    return keepLastLines(this.#held, scrollback + 2 * this.#xterm.rows);
  }

  /** While most of what comes scrolls out unseen, so will the rest. */
  #catchUpUnlessFlooded(): void {
    const inReach = this.#heldInReach();
    if (inReach.length <= this.#held.length / 2) {
      this.#held = inReach;
      this.#holdTimer?.refresh();
    } else this.#catchUp();
  }

  #catchUp(): void {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = undefined;
    const inReach = this.#heldInReach();
    this.#held = '';
    if (inReach) this.#parse(inReach);
  }

  /** Parses before it returns, as xterm does with the first write after user input. */
  #parse(output: string): void {
    this.#xterm.input('', true);
    // It decodes bytes faster than it does a string.
    this.#xterm.write(Buffer.from(output));
  }
}

/** Lines that the terminal wrapped come out whole. */
function textOf(buffer: IBuffer, firstRow = 0): string {
  const lines: string[] = [];
  for (let y = firstRow; y < buffer.length; y++) {
    const row = buffer.getLine(y);
    const start = row?.isWrapped ? (lines.pop() ?? '') : '';
    lines.push(start + row?.translateToString(true));
  }
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}
