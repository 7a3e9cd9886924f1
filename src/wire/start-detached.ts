import { spawn } from 'node:child_process';
import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '../core/failure';
import { connectTo, type Role, readClaim, runFolder } from './holder';
import { maskDescriptors } from './mask-descriptors';
import { ownBundle, ownRuntime } from './own-files';

const START_TIMEOUT_MS = 20_000;
const PROBE_INTERVAL_MS = 5;
const MAX_LOG_BYTES = 1024 * 1024;

/** Tells a headless supervisor that the pty-host started it, and not a caller. */
export const REVIVED_FLAG = '--revived';

export interface Program {
  file: string;
  args: string[];
}

/** One of our own background programs. Each takes the data folder. */
export function ownProgram(bundle: 'headless' | 'pty-host', dataDir: string, ...flags: string[]): Program {
  return { file: ownRuntime(), args: [ownBundle(bundle), dataDir, ...flags] };
}

/**
 * Starts a process that outlives this one, and connects to whoever then holds the role: of several that start at
 * once, all but one exit with code 0. Any other exit fails with what the process logged.
 */
export async function startDetached(dataDir: string, role: Role, { file, args }: Program): Promise<Socket> {
  mkdirSync(runFolder(dataDir), { recursive: true, mode: 0o700 });
  const logFile = join(runFolder(dataDir), `${role}.log`);
  const oldSize = statSync(logFile, { throwIfNoEntry: false })?.size ?? 0;
  const logStart = oldSize > MAX_LOG_BYTES ? 0 : oldSize;
  const log = openSync(logFile, logStart === oldSize ? 'a' : 'w');
  const child = spawn(file, args, {
    cwd: dataDir,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log, log, ...maskDescriptors()],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  closeSync(log);
  child.unref();
  let spawnError: Error | undefined;
  child.on('error', (error) => {
    spawnError = error;
  });

  for (
    const deadline = performance.now() + START_TIMEOUT_MS;
    performance.now() < deadline;
    await delay(PROBE_INTERVAL_MS)
  ) {
    // Until ours has won or lost, it could yet take the place of a winner that has been told to stop.
    const isDecided = child.exitCode !== null || child.signalCode || readClaim(dataDir, role).holder?.pid === child.pid;
    const socket = isDecided && (await connectTo(dataDir, role));
    if (socket) return socket;
    if (spawnError || child.exitCode || child.signalCode) {
      const logged = readFileSync(logFile).subarray(logStart).toString().trim();
      const reason = spawnError?.message ?? (logged || `it ended with ${child.signalCode ?? `code ${child.exitCode}`}`);
      // If a full disk kept it from saying why, this fails too, and names the cause.
      if (!logged && !spawnError) appendFileSync(logFile, `${reason}\n`);
      throw new Failure('failed', `The ${role} could not start: ${reason}`);
    }
  }
  throw new Failure('failed', `The ${role} did not start within ${START_TIMEOUT_MS / 1000} s. See ${logFile}.`);
}
