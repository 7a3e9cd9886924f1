import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Message } from '../core/mail/message';

interface State {
  /** The step at which a restarted agent picks up. */
  step: number;
  /** The plan that waits for an answer. */
  planId?: string;
  /** Taken from the inbox, and not yet claimed by a step. */
  mail: Message[];
}

/** What an agent remembers across restarts, as a real one does its session. */
export class Progress {
  #state: State;

  constructor(private readonly file: string) {
    this.#state = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { step: 0, mail: [] };
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  save(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    writeFileSync(`${this.file}.next`, JSON.stringify(this.#state));
    renameSync(`${this.file}.next`, this.file);
  }
}
