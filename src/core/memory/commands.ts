import { type Contracts, shape } from '../protocol/contract';
import { boundedText, choice, requiredText } from '../schema';
import { inTeam } from '../teams/commands';
import { MEMORY_KINDS } from './memory';

/** Empty while the team has no memory. */
const output = shape<{ text: string }>();

export const memoryCommands = {
  'memory.get': { input: inTeam, output, access: 'team', kind: 'read' },
  'memory.add': {
    input: inTeam.extend({ kind: choice(MEMORY_KINDS), text: requiredText }),
    output,
    access: 'team',
    kind: 'write',
  },
  /** For the person and the librarian. With `base`, the text that the edit began from, later additions are kept. */
  'memory.set': {
    input: inTeam.extend({ text: boundedText, base: boundedText.optional() }),
    output,
    access: 'team',
    kind: 'write',
  },
} satisfies Contracts;
