import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { name } from '../schema';
import type { Member, TeamConfig } from './team';

/** The input that every command on one team shares. */
export const inTeam = z.object({ team: name });

export interface TeamListing {
  name: string;
  description: string;
  leadAgentId: string;
  memberCount: number;
}

const control = {
  input: inTeam,
  output: shape<{ team: string; agents: string[] }>(),
  access: 'person',
  kind: 'write',
} as const;

export const teamCommands = {
  /** Makes the records only; it starts no process. Fails if the team exists. */
  'team.create': {
    input: inTeam.extend({
      description: z.string().default(''),
      leaderName: name.default('leader'),
      leaderType: z.string().default('leader'),
    }),
    output: shape<{ status: 'created'; team: string; leadAgentId: string; leaderName: string; user?: string }>(),
    access: 'person',
    kind: 'write',
  },
  /** An agent sees its own team only. */
  'team.list': { input: z.object({}), output: shape<TeamListing[]>(), access: 'team', kind: 'read' },
  'team.get': { input: inTeam, output: shape<TeamConfig>(), access: 'team', kind: 'read' },
  'team.addMember': {
    input: inTeam.extend({ name, agentType: z.string().default('general-purpose'), agentId: z.string().optional() }),
    output: shape<{ status: 'added'; team: string; member: Member }>(),
    access: 'person',
    kind: 'write',
  },
  /** `value` is as typed: a word, or JSON for a number, a boolean or a list. */
  'team.set': {
    input: inTeam.extend({ key: z.string(), value: z.string() }),
    /** `strangers` are the agents that it names and the team lacks, which may yet join. */
    output: shape<{ status: 'set'; team: string; key: string; value: unknown; strangers: string[] }>(),
    access: 'person',
    kind: 'write',
  },
  /** Each of these gives the agents that it acted on. */
  'team.pause': control,
  'team.stop': { ...control, isRepeatable: true },
  /** Lifts every pause, and starts again the agents that were cut off, by a reboot or a `team.stop` for example. */
  'team.resume': control,
  /** Stops the agents and removes the team, so that it can be recovered. */
  'team.cleanup': {
    input: inTeam,
    output: shape<{ status: 'cleaned' | 'not_found'; team: string }>(),
    access: 'person',
    kind: 'write',
  },
} satisfies Contracts;
