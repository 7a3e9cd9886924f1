import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claimRole } from './claim';
import { startDetached } from './start-detached';

test('a process that cannot start fails with what it logged this time', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'sd-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  for (const reason of ['first reason', 'second reason']) {
    const program = { file: process.execPath, args: ['-e', `console.error('${reason}'); process.exit(1)`] };
    await expect(startDetached(dataDir, 'supervisor', program)).rejects.toThrow(`could not start: ${reason}`);
  }
  await expect(startDetached(dataDir, 'supervisor', { file: join(dataDir, 'none'), args: [] })).rejects.toThrow(
    'ENOENT',
  );
});

test('a process that loses the role has ended before the winner is used', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'sd-'));
  const winner = await claimRole({ dataDir, role: 'supervisor', onConnection: (socket) => socket.end(), onLost() {} });
  onTestFinished(() => {
    winner.release();
    rmSync(dataDir, { recursive: true });
  });
  const loser = { file: process.execPath, args: ['-e', "require('fs').writeFileSync('lost', '')"] };
  (await startDetached(dataDir, 'supervisor', loser)).destroy();
  expect(existsSync(join(dataDir, 'lost'))).toBe(true);
});
