import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { ClientChannel, Origin } from '../../core/protocol/messages';
import { chooseDataDir, serverFile } from '../../wire/data-dir';
import { socketChannel } from '../../wire/socket-channel';
import { findRunning } from './find-running';

/** A request that ends its supervisor each time must not do so for ever. */
export const MAX_QUICK_RETRIES = 5;

/** A way to the supervisor, by socket, by spool or over the network. */
export interface Line {
  channel: ClientChannel;
  origin?: Origin;
}

export function overSocket(socket: Socket): Line {
  return { channel: socketChannel(socket), origin: { cwd: process.cwd(), env: process.env } };
}

export const isAgent = (): boolean => Boolean(process.env.CLAWTEAM_TOKEN || process.env.CLAWTEAM_SPOOL);

/** Agents that were started here stay with the supervisor here. No origin: the token says who is calling. */
export async function overServer(folder: string): Promise<Line | undefined> {
  if (isAgent() || !existsSync(serverFile(folder))) return undefined;
  return { channel: (await (await import('../../wire/shared-server')).dialServer(folder)).outgoing };
}

export async function findSupervisor(): Promise<Line | undefined> {
  const folder = chooseDataDir(process.env);
  const { CLAWTEAM_SPOOL: spool, CLAWTEAM_TOKEN: token } = process.env;
  // An agent's CLI may keep the token from its shell, and a call without one would count as the person's.
  if (spool && !token) return overSpool(spool, folder);
  const shared = await overServer(folder);
  if (shared) return shared;
  try {
    const socket = await findRunning(folder, 'supervisor');
    return socket && overSocket(socket);
  } catch (error) {
    if (!spool) throw error;
    return overSpool(spool, folder);
  }
}

/** No origin: an environment is never written to a file, and the folder says who is calling. */
async function overSpool(spool: string, dataDir: string): Promise<Line> {
  return { channel: (await import('./spool')).openSpool(spool, dataDir) };
}
