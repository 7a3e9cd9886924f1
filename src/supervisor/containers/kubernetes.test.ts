import { once } from 'node:events';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findCluster } from './kubernetes';

test('a cluster that cannot be reached is reported with the cause', async () => {
  await using server = createServer((socket) => socket.once('data', () => socket.resetAndDestroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  using folder = mkdtempDisposableSync(join(tmpdir(), 'kube-'));
  const KUBECONFIG = join(folder.path, 'config');
  const config = {
    clusters: [{ name: 'own', cluster: { server: `https://127.0.0.1:${server.address().port}` } }],
    users: [{ name: 'own', user: { token: 'none' } }],
    contexts: [{ name: 'own', context: { cluster: 'own', user: 'own' } }],
    'current-context': 'own',
  };
  writeFileSync(KUBECONFIG, JSON.stringify(config));
  await expect(findCluster({ KUBECONFIG }, undefined)).rejects.toThrow(
    /cannot be reached: .*(ECONNRESET|disconnected)/,
  );
});
