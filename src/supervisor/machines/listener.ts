import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { z } from 'zod';
import { Failure, hasCode, messageOf } from '../../core/failure';
import { MAX_REQUEST_BYTES } from '../../core/limits';
import type { Listening } from '../../core/machines/machine';
import { validate } from '../../core/schema';
import { fingerprintOf, type Greeting, HANDSHAKE_MS, type Link, linkOver, linkUrl } from '../../wire/link';
import { readRecord, writeRecord } from '../store/files';
import { hostsOf } from '../web/addresses';
import { admit } from './admission';
import { type Entries, type Ledger, machinesFolder } from './ledger';
import { type Hello, helloSchema } from './link-commands';

const identitySchema = z.object({ key: z.string(), cert: z.string() });

export interface Listener {
  listening: Listening;
  close(): Promise<void>;
}

/** Takes TLS connections, and hands over those that the ledger admits. */
export async function startListener(
  dataDir: string,
  ledger: Ledger,
  { host, port: wantedPort, address }: NonNullable<Entries['listen']>,
  onAdmitted: (link: Link, name: string, hello: Hello) => void,
): Promise<Listener> {
  async function greet(link: Link): Promise<void> {
    const deadline = setTimeout(link.close, HANDSHAKE_MS);
    try {
      const hello = validate(helloSchema, await link.opening.finally(() => clearTimeout(deadline)));
      const name = await admit(ledger, hello);
      link.open({ type: 'welcome', name } satisfies Greeting);
      onAdmitted(link, name, hello);
    } catch (error) {
      const code = error instanceof Failure ? error.code : 'failed';
      link.open({ type: 'refusal', code, message: messageOf(error) } satisfies Greeting);
      link.incoming.close();
    }
  }

  const identity = await ownIdentity(dataDir);
  const sockets = new Set<Socket>();
  const server = createServer({ ...identity, minVersion: 'TLSv1.3', handshakeTimeout: HANDSHAKE_MS })
    .on('connection', (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))
    .on('tlsClientError', (_error, socket) => socket.destroy())
    .on('secureConnection', (socket) => void greet(linkOver(socket, MAX_REQUEST_BYTES)));
  await once(server.listen(wantedPort, host), 'listening').catch((error) => {
    const why = hasCode(error, 'EADDRINUSE') ? 'the port is in use. Choose another' : messageOf(error);
    throw new Failure('failed', `Cannot listen on ${host}:${wantedPort}: ${why}.`);
  });

  const { address: bound, port } = server.address() as AddressInfo;
  const [own = bound, reachable = own] = hostsOf(bound);
  const url = linkUrl(address ?? reachable, port, fingerprintOf(new X509Certificate(identity.cert)));
  return {
    listening: { url, host, port },
    async close(): Promise<void> {
      server.close();
      for (const socket of sockets) socket.destroy();
      await once(server, 'close');
    },
  };
}

/** Made once. Only its fingerprint is ever checked, so it does not run out. */
async function ownIdentity(dataDir: string): Promise<z.output<typeof identitySchema>> {
  const file = join(machinesFolder(dataDir), 'certificate.json');
  const stored = readRecord(file, identitySchema);
  if (stored) return stored;
  const { generate } = await import('selfsigned');
  const made = await generate([{ name: 'commonName', value: 'Swarmdeck' }], { keyType: 'ec', algorithm: 'sha256' });
  const identity = { key: made.private, cert: made.cert };
  await writeRecord(file, identity, 0o600);
  return identity;
}
