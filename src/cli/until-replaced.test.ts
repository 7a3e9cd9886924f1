import { linkSync, mkdtempSync, renameSync, rmSync, unwatchFile, watchFile, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { untilReplaced } from './until-replaced';

test('a hard link to a file is no update, but another file in its place is', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'replaced-'));
  const file = join(folder, 'bundle');
  onTestFinished(() => {
    unwatchFile(file);
    rmSync(folder, { recursive: true });
  });
  writeFileSync(file, 'old');
  // All who watch a file share the first one's poll.
  const [polled, replaced] = [vi.fn(), vi.fn()];
  watchFile(file, { interval: 5 }, polled);
  const replacement = untilReplaced(file).then(replaced);

  let links = 0;
  await vi.waitUntil(() => {
    linkSync(file, join(folder, `link-${links++}`));
    return polled.mock.calls.length > 0;
  }, 20_000);
  expect(replaced).not.toHaveBeenCalled();

  writeFileSync(`${file}.new`, 'new');
  renameSync(`${file}.new`, file);
  await replacement;
  expect(replaced).toHaveBeenCalledOnce();
});
