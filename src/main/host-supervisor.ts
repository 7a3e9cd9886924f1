import { existsSync } from 'node:fs';
import { app, type BrowserWindow, session } from 'electron';
import { Failure } from '../core/failure';
import type { ServerChannel } from '../core/protocol/messages';
import type { Supervisor } from '../supervisor';
import { serverFile } from '../wire/data-dir';
import { readClaim } from '../wire/holder';
import { ownProgram, startDetached } from '../wire/start-detached';
import { type DesktopHandlers, desktopHandlers } from './desktop';

export interface Host {
  /** Gives a page that has just loaded its supervisor: the shared server's if one is chosen, or else the folder's. */
  connect(channel: ServerChannel): Promise<void>;
  started: Promise<unknown>;
}

/** Runs the data folder's supervisor in this process, from when it is first needed and for as long as the app runs. */
export function hostSupervisor(dataDir: string, window: BrowserWindow): Host {
  const desktop = desktopHandlers(window, dataDir);
  const isShared = (): boolean => existsSync(serverFile(dataDir));
  let starting = isShared() ? undefined : start(dataDir, desktop);
  app.once('will-quit', async (event) => {
    event.preventDefault();
    // `app.exit` would drop the layout that the page has just stored.
    session.defaultSession.flushStorageData();
    await Promise.resolve(starting)
      .then((supervisor) => supervisor && leave(dataDir, supervisor))
      .finally(() => app.exit());
  });
  return {
    started: Promise.resolve(starting),
    async connect(channel): Promise<void> {
      if (isShared()) return (await import('./shared-server')).serveFromServer(channel, { dataDir, window, desktop });
      starting ??= start(dataDir, desktop);
      (await starting).connect(channel);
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
