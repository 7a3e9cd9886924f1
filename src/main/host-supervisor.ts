import { existsSync } from 'node:fs';
import { app, type BrowserWindow, session } from 'electron';
import { Failure } from '../core/failure';
import type { ServerChannel } from '../core/protocol/messages';
import type { Supervisor } from '../supervisor';
import { serverFile } from '../wire/data-dir';
import { readClaim } from '../wire/holder';
import { outliveLogFailures } from '../wire/outlive-log';
import { ownProgram, startDetached } from '../wire/start-detached';
import { type DesktopHandlers, desktopHandlers } from './desktop';

export interface Host {
  /** Gives a page that has just loaded its supervisor: the shared server's if one is chosen, or else the folder's. */
  connect(channel: ServerChannel): Promise<void>;
  /** Starts the folder's supervisor ahead of the page's first call. */
  prepare(): Promise<void>;
}

/** Runs the data folder's supervisor in this process, from when it is first needed and for as long as the app runs. */
export function hostSupervisor(dataDir: string, window: BrowserWindow): Host {
  const desktop = desktopHandlers(window, dataDir);
  const isShared = (): boolean => existsSync(serverFile(dataDir));
  let starting: Promise<Supervisor> | undefined;
  const supervisor = (): Promise<Supervisor> => (starting ??= start(dataDir, desktop));
  app.once('will-quit', async (event) => {
    event.preventDefault();
    // `app.exit` would drop the layout that the page has just stored.
    session.defaultSession.flushStorageData();
    await Promise.resolve(starting)
      .then((started) => started && leave(dataDir, started))
      .finally(() => app.exit());
  });
  return {
    async prepare(): Promise<void> {
      if (!isShared()) await supervisor();
    },
    async connect(channel): Promise<void> {
      if (isShared()) return (await import('./shared-server')).serveFromServer(channel, { dataDir, window, desktop });
      (await supervisor()).connect(channel);
    },
  };
}

/** The pty-host sees to it that running agents get a headless supervisor. Schedules have nobody else to. */
async function leave(dataDir: string, supervisor: Supervisor): Promise<void> {
  // Without its claim the folder has been deleted, and a successor would bring it back.
  const needsSuccessor = supervisor.hasSchedules() && readClaim(dataDir, 'supervisor').holder?.pid === process.pid;
  await supervisor.close();
  if (needsSuccessor) await startDetached(dataDir, 'supervisor', ownProgram('headless', dataDir));
}

async function start(dataDir: string, desktop: DesktopHandlers): Promise<Supervisor> {
  outliveLogFailures();
  // Loaded late, so that the window does not wait for this code.
  const [{ startSupervisor }, { runCommandLine }] = await Promise.all([
    import('../supervisor'),
    import('../cli/run-command-line'),
  ]);
  const supervisor = await startSupervisor({
    dataDir,
    host: 'app',
    handlers: { 'cli.run': runCommandLine, ...desktop },
  });
  if (!supervisor) {
    throw new Failure('conflict', `Another Swarmdeck window is using ${dataDir}. Close it and try again.`);
  }
  void supervisor.closed.then(() => app.quit());
  return supervisor;
}
