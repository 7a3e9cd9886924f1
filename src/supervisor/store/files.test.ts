import { chmodSync, mkdtempSync, readFileSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeText } from './files';

test.skipIf(process.platform === 'win32')('a replaced file keeps its mode, and a link to it stays a link', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sd-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  await writeText(file, 'old');
  chmodSync(file, 0o666);
  symlinkSync(file, link);
  await writeText(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, readlinkSync(link)]).toEqual(['new', 0o666, file]);
});
