import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';

/** What the person did outside the page. */
export type DesktopEvent = { type: 'menu'; id: string } | { type: 'request'; key: string } | { type: 'close' };

/** How the window stands with a shared server: the name that it is known by there, or why it has no link. */
export interface ServerStanding {
  name?: string;
  problem?: string;
}

const menu = z.object({
  label: z.string(),
  items: z.array(z.object({ id: z.string(), label: z.string(), keys: z.string().optional(), isEnabled: z.boolean() })),
});
export type PageMenu = z.output<typeof menu>;

const request = z.object({ key: z.string(), title: z.string(), body: z.string(), notifies: z.boolean() });
export type WaitingRequest = z.output<typeof request>;

export const THEMES = ['system', 'dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

const nothing = z.object({});
const setter = { output: shape<void>(), access: 'person', kind: 'live' } as const;

/** What the page asks of the app around it. Only Electron's main process has handlers for these. */
export const desktopCommands = {
  /** The system's folder dialog. */
  'desktop.chooseFolder': { ...setter, input: nothing, output: shape<string | undefined>() },
  /** While this is open, closing the window is left to the page, which ends with `desktop.quit`. */
  'desktop.listen': { ...setter, input: nothing, event: shape<DesktopEvent>() },
  'desktop.setMenus': { ...setter, input: z.object({ menus: z.array(menu) }) },
  /** All that needs the person, for the badge and the tray. A request that `notifies` also gets a notification. */
  'desktop.setQueue': { ...setter, input: z.object({ requests: z.array(request) }) },
  'desktop.setTheme': { ...setter, input: z.object({ theme: z.enum(THEMES) }) },
  /** Emits nothing unless the window uses a shared server. */
  'desktop.followServer': { ...setter, input: nothing, event: shape<ServerStanding>() },
  /** Turns to a shared server, or with none back to the data folder, and loads the page again. */
  'desktop.useServer': {
    ...setter,
    input: z.object({ server: z.object({ url: z.string(), token: z.string() }).optional() }),
  },
  /** Leaves the agents running. */
  'desktop.quit': { ...setter, input: nothing },
} satisfies Contracts;
