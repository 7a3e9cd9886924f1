import { createHash, type X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { connect } from 'node:tls';
import { Failure, type FailureCode, messageOf } from '../core/failure';
import type { Channel, ClientChannel, ServerChannel } from '../core/protocol/messages';
import { socketChannel } from './socket-channel';

/** Raised when the two ends of a link could no longer work together. */
export const LINK_VERSION = 1;

const BEAT_MS = 2000;
/** Beats are counted rather than seconds, so that a process that was itself held up does not blame the other. */
const MAX_SILENT_BEATS = 4;
export const HANDSHAKE_MS = 10_000;
const FROM_CALLER = new Set(['call', 'reply', 'reply-failure', 'cancel']);

export type Greeting = { type: 'welcome'; name: string } | { type: 'refusal'; code: FailureCode; message: string };

/** A connection between two machines, on which either may call the other. */
export interface Link {
  /** The other end's first message, which comes before any call. Nothing if it hangs up instead. */
  opening: Promise<unknown>;
  open(message: object): void;
  outgoing: ClientChannel;
  incoming: ServerChannel;
  closed: Promise<void>;
  close(): void;
}

export function linkOver(socket: Socket, maxIncomingBytes?: number): Link {
  const channel = socketChannel<{ type?: string }, object>(socket.setNoDelay(), maxIncomingBytes);
  const closed = new Promise<void>((resolve) => socket.once('close', () => resolve()));
  const [outgoing, incoming] = [new Direction(channel, closed), new Direction(channel, closed)];

  // A cut cable sends no word, so silence has to count as the end.
  let silentBeats = 0;
  socket.on('data', () => {
    silentBeats = 0;
  });
  const heart = setInterval(
    () => (++silentBeats > MAX_SILENT_BEATS ? socket.destroy() : channel.send({ type: 'beat' })),
    BEAT_MS,
  ).unref();
  void closed.then(() => clearInterval(heart));

  const opening = new Promise((resolve) => {
    let isOpen = false;
    channel.listen(
      (message) => {
        if (message.type === 'beat') return;
        if (isOpen) (FROM_CALLER.has(message.type ?? '') ? incoming : outgoing).receive(message);
        else resolve(message);
        isOpen = true;
      },
      () => resolve(undefined),
    );
  });
  return { opening, open: channel.send, outgoing, incoming, closed, close: () => socket.destroy() };
}

/** The calls of one side and the answers of the other. What comes before anyone listens is kept. */
class Direction implements Channel<never, object> {
  readonly #early: object[] = [];
  receive = (message: object): void => void this.#early.push(message);

  constructor(
    private readonly channel: Channel<unknown, object>,
    private readonly closed: Promise<void>,
  ) {}

  send(message: object): void {
    this.channel.send(message);
  }

  listen(onMessage: (message: never) => void, onClose: () => void): void {
    this.receive = onMessage as (message: object) => void;
    for (const message of this.#early.splice(0)) this.receive(message);
    void this.closed.then(onClose);
  }

  close(): void {
    this.channel.close();
  }
}

export const fingerprintOf = ({ raw }: Pick<X509Certificate, 'raw'>): string =>
  createHash('sha256').update(raw).digest('base64url');

export const linkUrl = (host: string, port: number, fingerprint: string): string =>
  `swarmdeck://${host.includes(':') ? `[${host}]` : host}:${port}/${fingerprint}`;

export function parseLinkUrl(text: string): { host: string; port: number; fingerprint: string } {
  const [, host, port, fingerprint] =
    /^swarmdeck:\/\/\[?([^/\]]+)\]?:(\d{1,5})\/([\w-]{43})\/?$/i.exec(text.trim()) ?? [];
  if (host && fingerprint) return { host, port: Number(port), fingerprint };
  const advice = 'Use all of the one that "clawteam machine list" shows on the machine that you connect to.';
  throw new Failure('invalid', `The address must read swarmdeck://host:port/fingerprint. ${advice}`);
}

/** Says `hello`, which holds a secret, only to the owner of the certificate that the URL names. */
export async function dial(url: string, hello: object): Promise<Link & { name: string }> {
  const { host, port, fingerprint } = parseLinkUrl(url);
  // No authority has signed the certificate: it is checked against the fingerprint instead.
  const socket = connect({ host, port, rejectUnauthorized: false, minVersion: 'TLSv1.3' });
  const unreachable = (why: string): Failure => new Failure('disconnected', `Cannot reach ${host}:${port}: ${why}.`);
  await once(socket, 'secureConnect', { signal: AbortSignal.timeout(HANDSHAKE_MS) }).catch((error) => {
    socket.destroy();
    throw unreachable(error.name === 'AbortError' ? 'it does not answer' : (error.code ?? messageOf(error)));
  });
  if (fingerprintOf(socket.getPeerCertificate()) !== fingerprint) {
    socket.destroy();
    throw unreachable('its certificate is not the one that the address names, so nothing was sent to it');
  }
  const link = linkOver(socket);
  link.open({ ...hello, version: LINK_VERSION });
  const greeting = (await link.opening) as Greeting | undefined;
  if (greeting?.type === 'welcome') return { ...link, name: greeting.name };
  link.close();
  throw greeting ? new Failure(greeting.code, greeting.message) : unreachable('it hung up');
}
