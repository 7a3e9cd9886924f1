import { statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { startInPty } from './pty';

// Some releases ship it without the bit, and a Mac then fails every spawn with only "posix_spawnp failed".
test.skipIf(process.platform === 'win32').each(['arm64', 'x64'])("node-pty's helper for %s Macs can be run", (arch) => {
  const helper = createRequire(import.meta.url).resolve(`node-pty/prebuilds/darwin-${arch}/spawn-helper`);
  expect(statSync(helper).mode & 0o111).toBe(0o111);
});

test.skipIf(process.platform === 'win32')(
  'the last output is read even if the host is busy as the program ends',
  async () => {
    const stayBusy = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    let output = '';
    const command = { file: '/bin/sh', args: ['-c', '/bin/sleep 0.1; echo last'], cwd: '/', env: {} };
    const child = startInPty(command, { cols: 80, rows: 24 }, (text) => {
      output += text;
    });
    // Resumed where the event loop hears of exits, so that it hears of this one before it looks for output again.
    await stat('/');
    stayBusy(300);
    setImmediate(stayBusy, 300);
    await child.exited;
    expect(output).toContain('last');
  },
);
