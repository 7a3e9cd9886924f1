import { isDiskFull } from '../../core/failure';
import type { Run } from './run';

/** How runs were stopped and how they ended, for as long as a full disk keeps that out of their records. */
export class UnsavedEnds {
  readonly #byTerminal = new Map<string, Partial<Run>>();

  of({ terminalId }: Run): Partial<Run> | undefined {
    return this.#byTerminal.get(terminalId);
  }

  /** `refusal` is why the fields could not be saved. Any but a full disk is thrown on. */
  keep(run: Run, fields: Partial<Run>, refusal: unknown): void {
    if (!isDiskFull(refusal)) throw refusal;
    this.#byTerminal.set(run.terminalId, { ...fields, ...this.of(run) });
  }

  forget({ terminalId }: Run): void {
    this.#byTerminal.delete(terminalId);
  }
}
