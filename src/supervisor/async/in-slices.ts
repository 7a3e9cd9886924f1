import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 8;

/** A long loop that lets the event loop turn, because in the app that loop carries the person's input. An abort ends it. */
export async function inSlices<T>(items: Iterable<T>, visit: (item: T) => void, signal?: AbortSignal): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    if (signal?.aborted) return;
    sliceEnd = performance.now() + SLICE_MS;
  }
}
