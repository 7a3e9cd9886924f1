import { type Contracts, shape } from '../protocol/contract';
import { boundedText, name } from '../schema';
import { inTeam } from '../teams/commands';

/** The caller's own, unless another agent is named. An agent may read its teammates' notes, but not write them. */
const folder = inTeam.extend({ agent: name.optional() });
const oneNote = folder.extend({ file: name });

export const noteCommands = {
  'notes.list': { input: folder, output: shape<{ folder: string; files: string[] }>(), access: 'team', kind: 'read' },
  'notes.read': { input: oneNote, output: shape<{ text: string }>(), access: 'team', kind: 'read' },
  'notes.write': {
    input: oneNote.extend({ text: boundedText }),
    output: shape<{ status: 'saved'; path: string }>(),
    access: 'team',
    kind: 'write',
  },
} satisfies Contracts;
