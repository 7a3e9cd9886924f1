import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';

/** How `clawteam` resolves in the person's own shell. */
export interface CommandLink {
  /** Where we put it. */
  path: string;
  isLinked: boolean;
  /** Something else is at that path. */
  isInTheWay: boolean;
  isFolderOnPath: boolean;
  /** What the name runs now. */
  found?: { path: string; isOurs: boolean };
}

export interface Release {
  version: string;
  /** Where a person downloads it. */
  page: string;
}

export interface UpdateCheck {
  version: string;
  /** A build from source knows of no list of releases. */
  hasSource: boolean;
  newer?: Release;
}

const nothing = z.object({});
const link = { input: nothing, output: shape<CommandLink>(), access: 'person' } as const;

export const installationCommands = {
  'app.command': { ...link, kind: 'read' },
  /** Fails with `needs-force` if there is another `clawteam`. One that is in the way is set aside, never deleted. */
  'app.link': { ...link, input: z.object({ force: z.boolean().default(false) }), kind: 'write' },
  /** Puts back the one that was set aside. */
  'app.unlink': { ...link, kind: 'write' },
  /** It only asks. Nothing is downloaded. */
  'app.checkUpdate': { input: nothing, output: shape<UpdateCheck>(), access: 'person', kind: 'read' },
} satisfies Contracts;
