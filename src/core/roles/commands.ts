import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText, name } from '../schema';
import type { Role, RoleListing } from './role';

/** With a team, its own roles count too. */
const scope = z.object({ team: name.optional() });

export const roleCommands = {
  'role.list': { input: scope, output: shape<RoleListing[]>(), access: 'team', kind: 'read' },
  'role.get': { input: scope.extend({ name }), output: shape<Role>(), access: 'team', kind: 'read' },
  'role.save': {
    input: scope.extend({ name, markdown: boundedText, overwrite: z.boolean().default(false) }),
    output: shape<{ status: 'saved'; name: string; path: string }>(),
    access: 'person',
    kind: 'write',
  },
  /** Gives back the file's text. */
  'role.delete': {
    input: scope.extend({ name }),
    output: shape<{ status: 'deleted'; name: string; markdown: string }>(),
    access: 'person',
    kind: 'write',
  },
} satisfies Contracts;
