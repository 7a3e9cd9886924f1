import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserWindow } from 'electron';
import type { Commands } from '../core/commands';
import { Failure, messageOf } from '../core/failure';
import { desktopCommands } from '../core/host/desktop-commands';
import { Client } from '../core/protocol/client';
import { dispatchByName, type HandlersOf } from '../core/protocol/dispatch-by-name';
import type { ServerChannel } from '../core/protocol/messages';
import { relay } from '../core/protocol/relay';
import { serve } from '../core/protocol/server';
import { dialServer } from '../wire/shared-server';
import type { DesktopHandlers } from './desktop';

const RETRY_MS = 1000;

interface Surroundings {
  dataDir: string;
  window: BrowserWindow;
  desktop: DesktopHandlers;
}

/** Passes a page's calls on to the shared server. If the link breaks the page is told why, and reloaded once it is back. */
export function serveFromServer(channel: ServerChannel, { dataDir, window, desktop }: Surroundings): void {
  const dialled = dialServer(dataDir);
  const client = dialled.then(
    (link) => new Client<Commands>(link.outgoing),
    () => undefined,
  );
  const own = dispatchByName('app', desktopCommands, {
    ...(desktop as HandlersOf<typeof desktopCommands>),
    'desktop.chooseFolder': () => {
      throw new Failure('invalid', 'The repository is on the shared server. Type its path there.');
    },
    async 'desktop.followServer'(_input, { emit, signal }): Promise<void> {
      try {
        const { name, closed } = await dialled;
        await emit({ name });
        await closed;
        await emit({ problem: 'The link to the shared server broke.' });
      } catch (error) {
        await emit({ problem: messageOf(error) });
      }
      for (;;) {
        await delay(RETRY_MS, undefined, { signal });
        const link = await dialServer(dataDir).catch(
          (error) => void emit({ problem: messageOf(error) }).catch(() => {}),
        );
        link?.close();
        if (link) return window.reload();
      }
    },
  });

  serve(
    channel,
    async (request, stream) => {
      if (request.name.startsWith('desktop.')) return own(request, stream);
      // Without a link a call gets no answer: the page says why, and starts afresh.
      const never = new Promise(() => {});
      const server = await client;
      if (!server) return never;
      return relay(server, request, stream).catch((error) => (server.isOpen ? Promise.reject(error) : never));
    },
    () => void client.then((server) => server?.close()),
  );
}
