import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { app, type BrowserWindow, dialog, nativeTheme } from 'electron';
import type { DesktopEvent } from '../core/host/desktop-commands';
import type { GroupHandlers } from '../supervisor/handler';
import { Attention } from './attention';
import { installMenu } from './menu';
import { bringToFront } from './window';

/** A page that has not taken up a close by then is hung, and must not keep the window open. */
const CLOSE_PATIENCE_MS = 3000;

export type DesktopHandlers = GroupHandlers<'desktop'>;

/** Joins the page to what lies outside it: menus, notifications, the tray, and the window's close button. */
export function desktopHandlers(window: BrowserWindow, dataDir: string): DesktopHandlers {
  let listener: ((event: DesktopEvent) => Promise<unknown>) | undefined;
  const tell = (event: DesktopEvent): void => void listener?.(event).catch(console.error);
  const attention = new Attention(window, (key) => {
    bringToFront(window);
    tell({ type: 'request', key });
  });

  // A signal, a logout and `app.quit()` all begin here. Nobody may be there to answer, so they are never put to the page.
  let isQuitting = false;
  app.on('before-quit', () => {
    isQuitting = true;
  });
  window.on('close', async (event) => {
    if (isQuitting || !listener) return;
    event.preventDefault();
    bringToFront(window);
    const isTakenUp = listener({ type: 'close' }).then(
      () => true,
      () => false,
    );
    if (!(await Promise.race([isTakenUp, delay(CLOSE_PATIENCE_MS, false)]))) app.quit();
  });

  return {
    'desktop.chooseFolder': async () =>
      (await dialog.showOpenDialog(window, { properties: ['openDirectory'] })).filePaths[0],

    'desktop.listen': async (_input, { emit, signal }) => {
      if (signal.aborted) return;
      listener = emit;
      await once(signal, 'abort');
      if (listener === emit) listener = undefined;
    },

    'desktop.setMenus': ({ menus }) => installMenu(menus, (id) => tell({ type: 'menu', id })),
    'desktop.setQueue': ({ requests }) => attention.show(requests),
    'desktop.setTheme': ({ theme }) => {
      nativeTheme.themeSource = theme;
    },
    'desktop.followServer': () => {},
    'desktop.useServer': async ({ server }) => {
      const { connectToServer, forgetServer } = await import('../wire/shared-server');
      if (server) await connectToServer(dataDir, server);
      else forgetServer(dataDir);
      window.reload();
    },
    'desktop.quit': () => void setImmediate(() => app.quit()),
  };
}
