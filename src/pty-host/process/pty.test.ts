import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

// Some releases ship it without the bit, and a Mac then fails every spawn with only "posix_spawnp failed".
test.skipIf(process.platform === 'win32').each(['arm64', 'x64'])("node-pty's helper for %s Macs can be run", (arch) => {
  const helper = createRequire(import.meta.url).resolve(`node-pty/prebuilds/darwin-${arch}/spawn-helper`);
  expect(statSync(helper).mode & 0o111).toBe(0o111);
});
