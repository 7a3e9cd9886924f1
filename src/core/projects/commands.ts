import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { name } from '../schema';

export const projectSchema = z.looseObject({
  name,
  path: z.string(),
  /** Where it was cloned from, without any credentials. */
  url: z.string().optional(),
});

export type Project = z.output<typeof projectSchema>;
export type ProjectListing = Project & { teams: string[] };

const output = shape<ProjectListing>();
/** By default, the last part of its path or address. */
const named = z.object({ name: name.optional() });

export const projectCommands = {
  'project.list': { input: z.object({}), output: shape<ProjectListing[]>(), access: 'person', kind: 'read' },
  'project.add': { input: named.extend({ path: z.string().min(1) }), output, access: 'person', kind: 'write' },
  'project.clone': {
    input: named.extend({ url: z.string().trim().min(1), into: z.string().optional() }),
    output,
    access: 'person',
    kind: 'write',
  },
  /** Its folder and its teams stay. */
  'project.remove': { input: z.object({ name: z.string() }), output, access: 'person', kind: 'write' },
} satisfies Contracts;
