import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { inTeam } from '../teams/commands';
import type { TaskReport, TeamReport } from './report';

export const reportCommands = {
  'report.task': {
    input: inTeam.extend({ id: z.string() }),
    output: shape<TaskReport>(),
    access: 'team',
    kind: 'read',
  },
  'report.team': {
    input: inTeam.extend({ limit: z.int().min(1).optional() }),
    output: shape<TeamReport>(),
    access: 'team',
    kind: 'read',
  },
  /** Writes linked notes into `<folder>/<team>`. A file there that it did not write, or that was edited since, is `kept`. */
  'report.vault': {
    input: inTeam.extend({ folder: z.string().min(1) }),
    output: shape<{ path: string; written: number; kept: string[] }>(),
    access: 'person',
    kind: 'write',
  },
} satisfies Contracts;
