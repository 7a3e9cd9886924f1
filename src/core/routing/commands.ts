import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText, choice } from '../schema';
import { PRIORITIES, type Task } from '../tasks/task';
import { inTeam } from '../teams/commands';
import { PROPOSED_STATUSES } from './decide';

/** `next` is a stage, a role or an agent. */
const proposal = inTeam.extend({ next: z.string().optional(), note: boundedText.optional() });

export type Repair = Pick<Task, 'id' | 'key' | 'subject'> & { reason: string };

export const routeCommands = {
  /** Ends the caller's part of a task. The team's stages decide where it goes; `blocked` asks the person. */
  'route.finish': {
    input: proposal.extend({ id: z.string(), status: choice(PROPOSED_STATUSES).default('done') }),
    output: shape<Task>(),
    access: 'team',
    kind: 'write',
  },
  /** Sends several tasks on at once, or none if one cannot go. An agent triages only its own first stage. */
  'route.triage': {
    input: proposal.extend({ ids: z.array(z.string()).min(1), priority: choice(PRIORITIES).optional() }),
    output: shape<Task[]>(),
    access: 'team',
    kind: 'write',
  },
  /** The repair pass, now and without its waiting time. */
  'route.repair': { input: inTeam, output: shape<Repair[]>(), access: 'person', kind: 'write' },
} satisfies Contracts;
