import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { requiredText } from '../schema';
import { inTeam } from '../teams/commands';
import type { RankedResult } from './result';

export const resultCommands = {
  /** Commits the caller's worktree, and keeps that commit with the result. */
  'result.record': {
    input: inTeam.extend({ value: z.number().optional(), description: requiredText }),
    output: shape<RankedResult>(),
    access: 'team',
    kind: 'write',
  },
  'result.list': {
    input: inTeam,
    output: shape<{ metric: string; best?: RankedResult; results: RankedResult[] }>(),
    access: 'team',
    kind: 'read',
  },
} satisfies Contracts;
