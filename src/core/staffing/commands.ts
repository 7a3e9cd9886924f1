import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText } from '../schema';
import { inTeam } from '../teams/commands';
import { templateAgentSchema } from '../templates/template';
import type { Limits } from './roster';

export interface RoleListing extends Limits {
  name: string;
  type: string;
  isOnDemand: boolean;
  running: string[];
}

export const staffCommands = {
  'staff.list': { input: inTeam, output: shape<RoleListing[]>(), access: 'team', kind: 'read' },
  /** The role is on demand from then on. */
  'staff.set': {
    input: inTeam.extend({ role: z.string(), ...templateAgentSchema.pick({ min: true, max: true, idle: true }).shape }),
    output: shape<RoleListing>(),
    access: 'person',
    kind: 'write',
  },
  /** Adds a role on demand. An agent's call becomes a request in the queue. */
  'staff.hire': {
    input: inTeam.extend({ role: z.string().trim().min(1).max(100), instructions: boundedText.default('') }),
    output: shape<{ status: 'hired' | 'pending'; role: string }>(),
    access: 'team',
    kind: 'write',
  },
} satisfies Contracts;
