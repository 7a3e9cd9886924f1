import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { PARSED_MESSAGE } from '../core/desktop';
import { messageOf } from '../core/failure';
import { chooseDataDir, openDataDir } from '../wire/data-dir';
import { cacheCompiledCode } from './code-cache';
import { hostSupervisor } from './host-supervisor';
import { installMenu } from './menu';
import { bringToFront, openWindow } from './window';

/** Electron's single-instance lock lives in the profile, so a profile for each data folder lets two be open at once. */
function profileFolder(dataDir: string): string {
  const id = createHash('sha256').update(dataDir).digest('hex').slice(0, 16);
  return join(app.getPath('appData'), 'Swarmdeck', id);
}

async function start(): Promise<void> {
  const dataDir = openDataDir(chooseDataDir(process.env));
  app.setPath('userData', profileFolder(dataDir));
  if (!app.requestSingleInstanceLock()) return app.quit();
  cacheCompiledCode();

  // Busy terminals replace their rows all the time, and by default the page lets 70 MB more of them wait to be collected.
  app.commandLine.appendSwitch('js-flags', '--heap-growing-percent=20 --max-semi-space-size=8');
  // Without the default menu Electron starts sooner.
  Menu.setApplicationMenu(null);
  // Windows shows notifications only for an app that it can name.
  if (process.platform === 'win32') app.setAppUserModelId('dev.swarmdeck.app');
  app.on('window-all-closed', () => app.quit());
  await app.whenReady();
  installMenu();

  const window = openWindow((channel) => void host.connect(channel).catch(giveUp));
  const host = hostSupervisor(dataDir, window);
  app.on('second-instance', () => bringToFront(window));
  // The page's script runs in its own process while the supervisor loads in this one. Any sooner would hold the page up.
  window.webContents.ipc.once(PARSED_MESSAGE, () => host.prepare().catch(giveUp));
}

let hasGivenUp = false;

async function giveUp(error: unknown): Promise<void> {
  if (hasGivenUp) return;
  hasGivenUp = true;
  console.error(error);
  // Any sooner, Linux would show no box.
  await app.whenReady();
  dialog.showErrorBox('Swarmdeck cannot start', messageOf(error));
  app.exit(1);
}

start().catch(giveUp);
