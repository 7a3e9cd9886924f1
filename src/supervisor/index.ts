import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SupervisorHost } from '../core/daemon/commands';
import { MAX_REQUEST_BYTES } from '../core/limits';
import type { Origin, ServerChannel } from '../core/protocol/messages';
import { Signal } from '../core/signal';
import { type ClaimOptions, claimRole, type HeldClaim } from '../wire/claim';
import { socketChannel } from '../wire/socket-channel';
import { Clients } from './daemon/clients';
import { daemonHandlers } from './daemon/handlers';
import { askToYield } from './daemon/take-over';
import { Dispatcher } from './dispatch/dispatcher';
import { Journal } from './dispatch/journal';
import { createFeatures } from './features';
import type { GroupHandlers, Handler } from './handler';
import type { Caller } from './identity/caller';
import { agentCaller, identify } from './identity/identify';
import { keepLastingCopy } from './installation/lasting-copy';
import { serveLinks } from './machines/serve-links';
import { checkFormat } from './store/format';
import { closeToOthers } from './store/privacy';
import { Watcher } from './store/watcher';
import { webHandlers } from './web/handlers';
import { wireFeatures } from './wiring';

/** A headless supervisor with no agent and no client for this long has no reason to run. */
const IDLE_EXIT_MS = 3 * 60_000;

export interface SupervisorOptions {
  /** A real path, from `openDataDir`. */
  dataDir: string;
  host: SupervisorHost;
  /** It asks a running headless one to leave, as an app does. */
  takesOver?: boolean;
  /** What the hosting entry point plugs in. */
  handlers: { 'cli.run': Handler<'cli.run'> } & Partial<GroupHandlers<'desktop'>>;
}

export interface Supervisor {
  /** Serves a client on a carrier other than the socket, such as the window's port. */
  connect(channel: ServerChannel): void;
  /** Some schedule is on, so the data folder should not be left without a supervisor. */
  hasSchedules(): boolean;
  /** Finishes the writes under way and gives up the data folder. Agents keep running. */
  close(): Promise<void>;
  /** Settles once it has closed, for whatever reason. A headless one closes when it is idle or asked to. */
  closed: Promise<void>;
}

/** Starts the data folder's supervisor. An app takes over from a headless one; otherwise the first one keeps it. */
export async function startSupervisor({
  dataDir,
  host,
  takesOver = host === 'app',
  handlers,
}: SupervisorOptions): Promise<Supervisor | undefined> {
  // Electron would take any file named *.asar, such as one in a worktree, for a folder.
  Object.assign(process, { noAsar: true });
  await Promise.all([checkFormat(dataDir), keepLastingCopy()]);
  const watcher = new Watcher(dataDir);
  const features = createFeatures(dataDir, watcher);
  const { teams, agents, terminals, spools, machines } = features;
  const loaded = new Signal<[Dispatcher]>();
  const ready = new Promise<Dispatcher>((resolve) => loaded.on(resolve));
  const clients = new Clients();
  const connect = (channel: ServerChannel, who = (origin?: Origin): Caller => identify(origin, teams, agents)): void =>
    clients.add(channel, async (request, stream) => (await ready).dispatch(request, () => who(request.origin), stream));
  spools.connected.on((channel, team, agent) => connect(channel, () => agentCaller(team, agents.run(team, agent))));
  const leaving = new Signal();
  const asked = new Promise<void>((resolve) => leaving.on(resolve));
  const leave = (): void => leaving.emit();

  const claim = await claimFolder(takesOver, {
    dataDir,
    role: 'supervisor',
    onConnection: (socket) => connect(socketChannel(socket, MAX_REQUEST_BYTES)),
    onLost: leave,
  });
  if (!claim) return undefined;
  // A folder that is someone else's, or read-only, stays as it is, and `doctor` says so.
  await closeToOthers(dataDir).catch(console.error);

  const allHandlers = {
    ...wireFeatures(dataDir, features),
    ...daemonHandlers(features, host, leave),
    ...webHandlers(dataDir, (request, stream) =>
      dispatcher.dispatch(request, () => identify(undefined, teams, agents), stream),
    ),
    ...handlers,
  };
  const dispatcher: Dispatcher = new Dispatcher(allHandlers, watcher, new Journal(dataDir), features.commandEvents);
  await Promise.all([watcher.start(), terminals.adopt()]);
  await Promise.all([features.projects.folder, features.notifications.channels].map((one) => one.follow(watcher)));
  await teams.load();
  serveLinks(features, clients, dispatcher);
  await machines.open();
  loaded.emit(dispatcher);

  const idleCheck = setInterval(() => {
    const isIdle =
      clients.count + terminals.runningCount === 0 && performance.now() - clients.lastSeenAt > IDLE_EXIT_MS;
    const hasPlans = teams.all().some((team) => agents.all(team).some(({ resumesAt }) => resumesAt));
    if (host === 'headless' && isIdle && !hasPlans && !machines.listening && !features.schedules.areAnyOn) leave();
  }, IDLE_EXIT_MS / 3);

  const closed = asked.then(async () => {
    clearInterval(idleCheck);
    await dispatcher.drain();
    await Promise.all([machines.close(), teams.close()]);
    await Promise.all([terminals.detach(), watcher.close()]);
    claim.release();
    // The last answers go out before their connections close.
    await nextTurn();
    clients.closeAll();
  });

  return {
    connect: (channel) => connect(channel),
    hasSchedules: () => features.schedules.areAnyOn,
    close(): Promise<void> {
      leave();
      return closed;
    },
    closed,
  };
}

async function claimFolder(takesOver: boolean, options: ClaimOptions): Promise<HeldClaim | undefined> {
  for (;;) {
    const claim = await claimRole(options);
    if (claim || !takesOver || !(await askToYield(options.dataDir))) return claim;
  }
}
