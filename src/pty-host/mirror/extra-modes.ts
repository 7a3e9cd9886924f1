import type { IFunctionIdentifier, Terminal } from '@xterm/headless';

const CURSOR_VISIBLE = 25;
const MOUSE_ENCODINGS = [1006, 1016];
/** Line drawing, and ASCII again. */
const CHARSETS = ['0', 'B'];

/** The state that programs set once and xterm's serializer leaves out. */
export class ExtraModes {
  /** The sequence that restores each piece. */
  readonly #sequences = new Map<'cursor' | 'cursor-style' | 'mouse' | 'margins' | 'charset', string>();

  constructor(private readonly xterm: Terminal) {
    for (const final of ['h', 'l']) {
      this.#observe({ prefix: '?', final }, (modes) => {
        for (const mode of modes) {
          if (mode === CURSOR_VISIBLE) this.#sequences.set('cursor', `\x1b[?${mode}${final}`);
          if (MOUSE_ENCODINGS.includes(mode)) this.#sequences.set('mouse', `\x1b[?${mode}${final}`);
        }
      });
    }
    this.#observe({ intermediates: ' ', final: 'q' }, ([style]) =>
      this.#sequences.set('cursor-style', `\x1b[${style} q`),
    );
    this.#observe({ final: 'r' }, (rows) => this.#sequences.set('margins', `\x1b[${rows.join(';')}r`));
    for (const final of CHARSETS) {
      xterm.parser.registerEscHandler({ intermediates: '(', final }, () => {
        this.#sequences.set('charset', `\x1b(${final}`);
        return false;
      });
    }

    const dropMargins = (): boolean => this.#sequences.delete('margins');
    xterm.onResize(dropMargins);
    xterm.buffer.onBufferChange(dropMargins);
    this.#observe({ intermediates: '!', final: 'p' }, () => {
      for (const piece of ['cursor', 'cursor-style', 'margins', 'charset'] as const) this.#sequences.delete(piece);
    });
    xterm.parser.registerEscHandler({ final: 'c' }, () => {
      this.#sequences.clear();
      return false;
    });
  }

  get hasMargins(): boolean {
    return this.#sequences.has('margins');
  }

  serialize(): string {
    const { cursorX, cursorY } = this.xterm.buffer.active;
    // Setting margins sends the cursor home.
    const cursor = this.hasMargins ? `\x1b[${cursorY + 1};${cursorX + 1}H` : '';
    return [...this.#sequences.values(), cursor].join('');
  }

  #observe(sequence: IFunctionIdentifier, listener: (parameters: number[]) => void): void {
    this.xterm.parser.registerCsiHandler(sequence, (parameters) => {
      listener(parameters.flat());
      return false;
    });
  }
}
