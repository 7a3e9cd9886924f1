import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '../../core/failure';
import { chooseDataDir, openDataDir } from '../../wire/data-dir';
import { ownProgram, startDetached } from '../../wire/start-detached';
import { findRunning } from './find-running';
import { isAgent, type Line, overServer, overSocket } from './line';

/** The pty-host starts a new supervisor for its agents within this time. */
const AGENT_PATIENCE_MS = 10_000;
/** A supervisor that has just left may be making way for the app. */
const HANDOVER_MS = 500;
const PROBE_INTERVAL_MS = 20;

/** Starts the headless supervisor. An agent only waits for one, which must not inherit its sandbox or its token. */
export async function reachSupervisor({ hasJustLeft }: { hasJustLeft: boolean }): Promise<Line> {
  const folder = chooseDataDir(process.env);
  // A shared server that is out of reach is an error, and no reason to start a supervisor here.
  const shared = await overServer(folder);
  if (shared) return shared;
  const socket = await waitForSupervisor(folder, isAgent() ? AGENT_PATIENCE_MS : hasJustLeft ? HANDOVER_MS : 0);
  if (socket) return overSocket(socket);
  if (isAgent()) throw new Failure('failed', `Swarmdeck is not running for ${folder}. Ask the person to open it.`);
  const dataDir = openDataDir(folder);
  return overSocket(await startDetached(dataDir, 'supervisor', ownProgram('headless', dataDir)));
}

async function waitForSupervisor(folder: string, patienceMs: number): Promise<Socket | undefined> {
  for (const deadline = performance.now() + patienceMs; ; await delay(PROBE_INTERVAL_MS)) {
    const socket = await findRunning(folder, 'supervisor');
    if (socket || performance.now() >= deadline) return socket;
  }
}
