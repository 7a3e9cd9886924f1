import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('on Windows a refused rename is tried again, however long the process has run', async () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const answers = [Object.assign(new Error('In use'), { code: 'EPERM' }), null];
  const rename = vi.spyOn(fs, 'rename').mockImplementation((_from, _to, done) => done(answers.shift()));
  const { renameWhenFree } = await import('./replace-file');
  vi.setSystemTime(Date.now() + 60_000);
  await renameWhenFree('old', 'new');
  expect(rename).toHaveBeenCalledTimes(2);
});
