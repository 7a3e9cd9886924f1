import type { DesktopEvent, PageMenu, Theme } from '../../core/host/desktop-commands';
import { call, isDesktop } from '../connection';
import { type Command, idOf, inGroups, useOffered } from '../state/commands';
import { tellDesktop } from '../state/desktop';
import { useDialog } from '../state/dialogs';
import { usePreferences } from '../state/preferences';
import { followSharedServer } from '../state/shared-server';
import { announceRequests, openRequest } from './attention';
import { beginQuit } from './quit';
import { offerUpdate } from './updates';

/** Keeps what lies outside the page in step with it, and acts on what the person does there. */
export function joinDesktop(): void {
  showTheme(usePreferences.getState().theme);
  usePreferences.subscribe(({ theme }, before) => theme !== before.theme && showTheme(theme));
  announceRequests();
  if (!isDesktop) return;
  followSharedServer();
  useOffered.subscribe(showMenusSoon);
  useDialog.subscribe(showMenusSoon);
  call('desktop.listen', {}, { onEvent: actOn }).catch(console.warn);
  requestIdleCallback(offerUpdate);
}

function showTheme(theme: Theme): void {
  document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
  tellDesktop('desktop.setTheme', { theme });
}

const runnable = (): Command[] => useOffered.getState().commands.filter(({ run }) => run);

function actOn(event: DesktopEvent): void {
  if (event.type === 'close') beginQuit();
  else if (event.type === 'request') openRequest(event.key);
  else
    runnable()
      .find((command) => idOf(command) === event.id)
      ?.run?.();
}

let menuTimer: number | undefined;

/** A change of view withdraws some commands and offers others, and the menus are built once for both. */
function showMenusSoon(): void {
  clearTimeout(menuTimer);
  menuTimer = window.setTimeout(() => {
    // A command could replace the open dialog, and with it what has been typed.
    const isEnabled = useDialog.getState().dialog === undefined;
    const menus = inGroups(runnable()).map(
      ([label, commands]): PageMenu => ({
        label,
        items: commands.map((one) => ({ id: idOf(one), label: one.label, keys: one.keys?.[0], isEnabled })),
      }),
    );
    tellDesktop('desktop.setMenus', { menus });
  }, 50);
}
