import { expect, test } from 'vitest';
import { inSlices } from './in-slices';

test('an endless loop lets other work run, and that work can end it', async () => {
  function* forever() {
    for (;;) yield;
  }
  const stop = new AbortController();
  let visits = 0;
  setImmediate(() => stop.abort());
  await inSlices(forever(), () => visits++, stop.signal);
  expect([visits > 0, stop.signal.aborted]).toEqual([true, true]);
});
