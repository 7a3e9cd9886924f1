import type { Unsubscribe } from '../../core/signal';

/** The longest delay that a timer takes. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface UntilOptions {
  signal: AbortSignal;
  changes: { on(listener: () => void): Unsubscribe };
  timeoutSeconds?: number;
}

/**
 * Runs `attempt` now and after every change until it gives a value; changes during one attempt cause one more.
 * Gives nothing on an abort or a timeout.
 */
export async function until<T>(
  { signal, changes, timeoutSeconds }: UntilOptions,
  attempt: () => T | undefined | Promise<T | undefined>,
): Promise<T | undefined> {
  let wake = (): void => {};
  let isOver = signal.aborted;
  const end = (): void => {
    isOver = true;
    wake();
  };
  const unsubscribe = changes.on(() => wake());
  const timer =
    timeoutSeconds === undefined ? undefined : setTimeout(end, Math.min(timeoutSeconds * 1000, MAX_TIMER_MS));
  signal.addEventListener('abort', end);
  try {
    while (!isOver) {
      const woken = Promise.withResolvers<void>();
      wake = woken.resolve;
      const value = await attempt();
      if (value !== undefined) return value;
      await woken.promise;
    }
    return undefined;
  } finally {
    unsubscribe();
    clearTimeout(timer);
    signal.removeEventListener('abort', end);
  }
}
