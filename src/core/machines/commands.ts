import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { name } from '../schema';
import type { Fleet, Invitation, Listening } from './machine';

export const DEFAULT_LINK_PORT = 7420;
export const JOIN_TOKEN_VARIABLE = 'CLAWTEAM_JOIN_TOKEN';

const MINUTES_IN_A_YEAR = 365 * 24 * 60;

const nothing = z.object({});
const named = z.object({ name: z.string() });
const change = { output: shape<void>(), access: 'person', kind: 'write' } as const;
/** The answer to a write is journalled, and a token must not be. A retry makes another token. */
const givesToken = { access: 'person', kind: 'read' } as const;

export const machineCommands = {
  'machine.list': { input: nothing, output: shape<Fleet>(), access: 'person', kind: 'live' },
  'machine.watch': { input: nothing, event: shape<Fleet>(), output: shape<void>(), access: 'person', kind: 'live' },
  /** Takes connections from workers and people, also after a restart, until `machine.close`. */
  'machine.listen': {
    ...change,
    input: z.object({
      host: z.string().trim().min(1).default('127.0.0.1'),
      /** With 0 the system chooses, once. */
      port: z.int().min(0).max(65535).default(DEFAULT_LINK_PORT),
      /** The name or address under which other machines reach this one. */
      address: z.string().trim().min(1).optional(),
    }),
    output: shape<Listening>(),
  },
  'machine.close': { ...change, input: nothing },
  'machine.invite': {
    ...givesToken,
    input: z.object({ minutes: z.number().positive().max(MINUTES_IN_A_YEAR).default(60) }),
    output: shape<Invitation & { url: string; token: string }>(),
  },
  /** Workers that have joined with it stay. */
  'machine.revoke': { ...change, input: z.object({ id: z.string() }) },
  /** A draining worker keeps its agents, and gets no more. */
  'machine.drain': { ...change, input: named.extend({ isDraining: z.boolean().default(true) }) },
  /** Stops its agents and fetches their work first. Needs `force` if that cannot be done. */
  'machine.remove': { ...change, input: named.extend({ force: z.boolean().default(false) }) },

  /** A name that is there already gets a new token in place of its old one. */
  'person.add': {
    ...givesToken,
    input: z.object({ name }),
    output: shape<{ name: string; url: string; token: string }>(),
  },
  'person.remove': { ...change, input: named },
} satisfies Contracts;
