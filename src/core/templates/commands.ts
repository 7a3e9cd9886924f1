import { z } from 'zod';
import type { Backend } from '../agents/agent';
import { backendName } from '../agents/commands';
import { budgetDollars } from '../costs/cost';
import { placementSchema } from '../machines/placement';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText, name } from '../schema';
import { settingsSchema } from '../teams/settings';
import type { Template } from './template';

export interface TemplateListing {
  name: string;
  description: string;
  source: 'builtin' | 'user';
  /** Why the file cannot be used, with its line. */
  error?: string;
}

export interface LaunchResult {
  status: 'launched';
  team: string;
  template: string;
  backend: Backend;
  /** The leader is first. */
  agents: { name: string; id: string; type: string }[];
}

/** What one role runs. */
const runner = z.object({ command: z.array(z.string()).min(1).optional(), profile: z.string().optional() });
export type Runner = z.output<typeof runner>;

export const templateCommands = {
  'template.list': { input: z.object({}), output: shape<TemplateListing[]>(), access: 'team', kind: 'read' },
  'template.get': { input: z.object({ name }), output: shape<Template>(), access: 'team', kind: 'read' },
  /** The text of its file, even if that is no valid template. */
  'template.source': { input: z.object({ name }), output: shape<{ toml: string }>(), access: 'person', kind: 'read' },
  /** A template that would launch the team again. Nothing is saved. */
  'template.ofTeam': { input: z.object({ team: name }), output: shape<Template>(), access: 'person', kind: 'read' },
  /** Into the user's templates. Fails if it is not valid, or if it would replace one of theirs without `overwrite`. */
  'template.save': {
    input: z.object({ name, toml: boundedText, overwrite: z.boolean().default(false) }),
    output: shape<{ status: 'saved'; name: string; path: string }>(),
    access: 'person',
    kind: 'write',
  },
  /** One of the user's. It gives the text, so that the deletion can be undone. */
  'template.delete': { input: z.object({ name }), output: shape<{ toml: string }>(), access: 'person', kind: 'write' },
  /** Checks the commands and the repository before it makes anything. */
  'template.launch': {
    input: z.object({
      template: name,
      goal: boundedText.default(''),
      team: name.optional(),
      backend: backendName.optional(),
      command: z.array(z.string()).default(() => []),
      profile: z.string().optional(),
      /** By agent name. These win over the template's choice and the team's. */
      roles: z.record(z.string(), runner).optional(),
      /** For every role, and then by agent name. Both win over the template's. */
      placement: placementSchema.optional(),
      placements: z.record(z.string(), placementSchema).optional(),
      workspace: z.boolean().default(false),
      repo: z.string().optional(),
      /** These win over the template's. */
      settings: settingsSchema.default(() => ({})),
      /** Otherwise it returns while set-up commands are still running, and a failure goes to the queue only. */
      waitsForSetUp: z.boolean().default(true),
      budget: budgetDollars.optional(),
    }),
    output: shape<LaunchResult>(),
    access: 'person',
    kind: 'write',
  },
  /** Launches the scripted team, in a new scratch repository unless one is given. */
  'demo.launch': {
    input: z.object({ repo: z.string().optional(), placement: placementSchema.optional() }),
    output: shape<LaunchResult & { repo: string }>(),
    access: 'person',
    kind: 'write',
  },
} satisfies Contracts;
