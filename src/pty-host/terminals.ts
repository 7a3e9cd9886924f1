import { Failure } from '../core/failure';
import { Signal } from '../core/signal';
import type { TerminalStatus } from '../core/terminals/terminal';
import { type SpawnRequest, Terminal } from './terminal';

/** The running terminals. One that has ended lives on only as its saved screen. */
export class Terminals {
  readonly changed = new Signal<[TerminalStatus]>();
  readonly #byId = new Map<string, Terminal>();
  #isClosed = false;
  #isHeld = false;

  constructor(private readonly dataDir: string) {}

  get isEmpty(): boolean {
    return this.#byId.size === 0 && !this.#isHeld;
  }

  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
  }

  statuses(): TerminalStatus[] {
    return Array.from(this.#byId.values(), (terminal) => terminal.status);
  }

  get(id: string): Terminal {
    const terminal = this.#byId.get(id);
    if (!terminal) throw new Failure('not-found', `No terminal ${id} is running.`);
    return terminal;
  }

  spawn(request: SpawnRequest): Terminal {
    if (this.#isClosed) throw new Failure('conflict', 'The pty-host is shutting down.');
    if (this.#byId.has(request.id)) throw new Failure('conflict', `Terminal ${request.id} is already running.`);
    const terminal = new Terminal(request, this.dataDir, (status) => {
      if (status.exit) this.#byId.delete(status.id);
      this.changed.emit(status);
    });
    this.#byId.set(request.id, terminal);
    return terminal;
  }

  /** Kills them all and takes no more. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Array.from(this.#byId.values(), (terminal) => terminal.kill().catch(console.error)));
  }
}
