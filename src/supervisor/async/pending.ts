/** Work under way that someone may have to wait for. */
export class Pending {
  readonly #work = new Set<Promise<unknown>>();

  /** For work whose caller handles its failure. */
  track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#work.delete(work);
    this.#work.add(work);
    work.then(forget, forget);
    return work;
  }

  /** For work that nobody awaits: its failure is logged. */
  run(work: Promise<unknown>): void {
    this.track(work).catch((error) => console.error(error));
  }

  /** Waits for what is under way now, and no longer. */
  async current(): Promise<void> {
    await Promise.allSettled(this.#work);
  }

  /** Waits for what is under way now, and for whatever that starts. */
  async settled(): Promise<void> {
    while (this.#work.size > 0) await Promise.allSettled(this.#work);
  }
}
