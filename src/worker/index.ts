import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '../core/failure';
import { MAX_REQUEST_BYTES } from '../core/limits';
import { dispatchByName } from '../core/protocol/dispatch-by-name';
import { Signal } from '../core/signal';
import { checkGit } from '../supervisor/git/version';
import { TOKEN_VARIABLE } from '../supervisor/identity/token';
import { keepLastingCopy } from '../supervisor/installation/lasting-copy';
import { workerCommands } from '../supervisor/machines/link-commands';
import { Terminals } from '../supervisor/terminals/terminals';
import { claimRole } from '../wire/claim';
import { openDataDir } from '../wire/data-dir';
import { readClaim } from '../wire/holder';
import { outliveLogFailures } from '../wire/outlive-log';
import { ownBundle, ownRuntime } from '../wire/own-files';
import { socketChannel } from '../wire/socket-channel';
import { SPOOL_VARIABLE } from '../wire/spool';
import { codeHandlers } from './code';
import { type Choices, membershipFor, saveMembership } from './membership';
import { processHandlers } from './processes';
import { Spools } from './spools';
import { Uplink } from './uplink';

/** Within the 30 seconds that Kubernetes gives a pod to end. */
const HAND_OVER_MS = 25_000;

export interface WorkerOptions extends Choices {
  /** The worker keeps all that it has in `worker/` of this folder. */
  folder: string;
  /** The join token, if one was given. With `isNeeded` the person may be asked for it. */
  invitation(isNeeded: boolean): Promise<string | undefined>;
  log(line: string): void;
}

/**
 * Runs agents for a supervisor on another machine, until it is signalled or removed. To its own agents it is the
 * folder's supervisor, so their `clawteam` and its pty-host are the ones that local agents have.
 */
export async function runWorker({ folder, invitation: findInvitation, log, ...choices }: WorkerOptions): Promise<void> {
  outliveLogFailures();
  const dataDir = openDataDir(join(folder, 'worker'));
  const membership = membershipFor(dataDir, choices);
  const invitation = await findInvitation(!membership.hasJoined);
  await Promise.all([checkGit(), keepLastingCopy()]);

  const uplink = new Uplink();
  const stopping = new Signal();
  const stopped = new Promise<void>((resolve) => stopping.on(resolve));
  const claim = await claimRole({
    dataDir,
    role: 'supervisor',
    onConnection: (socket) =>
      uplink.relay(socketChannel(socket, MAX_REQUEST_BYTES), (origin) => ({
        [TOKEN_VARIABLE]: origin?.env[TOKEN_VARIABLE],
      })),
    onLost: () => stopping.emit(),
  });
  if (!claim) {
    const pid = readClaim(dataDir, 'supervisor').holder?.pid;
    throw new Failure(
      'conflict',
      `Process ${pid} is already a worker in ${dataDir}. For a second one, use --data-dir.`,
    );
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => stopping.emit());

  // The token is on disk before the supervisor knows it, so a lost answer leaves no worker that cannot come back.
  await saveMembership(dataDir, membership);
  const again = [ownBundle('clawteam'), '--data-dir', folder, 'worker'];
  const terminals = new Terminals(dataDir, { file: ownRuntime(), args: again });
  const spools = new Spools(dataDir, (channel, berth) => uplink.relay(channel, () => ({ [SPOOL_VARIABLE]: berth })));
  await Promise.all([terminals.adopt(), spools.adopt()]);
  const handlers = { ...processHandlers(dataDir, terminals, spools), ...codeHandlers(dataDir, uplink.call) };

  try {
    const linked = uplink.keepUp(membership, invitation, {
      dispatch: dispatchByName('worker', workerCommands, handlers),
      log,
      onJoined(name): Promise<void> {
        log(`Joined as ${name}, with room for ${membership.capacity}.`);
        return saveMembership(dataDir, { ...membership, hasJoined: true });
      },
    });
    await Promise.race([linked, stopped]);
    if (!uplink.isUp && terminals.runningCount === 0) return;
    log("Stopping, once the agents' work has been fetched.");
    const handedOver = uplink.call('worker.leave', {}).catch(() => {});
    await Promise.race([handedOver, delay(HAND_OVER_MS)]);
  } finally {
    await terminals.shutDown();
    claim.release();
  }
}
