import { z } from 'zod';
import { backendName } from '../agents/commands';
import { budgetDollars } from '../costs/cost';
import { MAX_RUNNING_AGENTS } from '../limits';
import { placementSchema } from '../machines/placement';
import { choice, name } from '../schema';
import { PRIORITIES } from '../tasks/task';
import { settingsSchema } from '../teams/settings';

export const GENERAL_PURPOSE = 'general-purpose';

const count = z.int().min(0).max(MAX_RUNNING_AGENTS);
const command = z.array(z.string()).min(1);

export const templateAgentSchema = z.object({
  name,
  type: z.string().default(GENERAL_PURPOSE),
  /** A role's file, whose instructions come before its own. */
  role: name.optional(),
  /** Its instructions. `{goal}`, `{team_name}` and `{agent_name}` are filled in. */
  task: z.string().default(''),
  command: command.nullable().default(null),
  profile: z.string().optional(),
  model: z.string().optional(),
  /** Any of these three puts the role on demand. `idle` is in minutes. */
  min: count.optional(),
  max: count.optional(),
  idle: z.number().min(0).optional(),
  /** Each of its agents has one of the team's GPUs to itself. */
  gpu: z.boolean().optional(),
  /** Its new agents start from the commit of the best result, and their work is not merged. */
  from: choice(['best']).optional(),
  ...placementSchema.shape,
});

export const templateTaskSchema = z.object({
  /** What other tasks of the template call it in `blocked_by`. */
  id: z.string().optional(),
  subject: z.string().min(1),
  description: z.string().default(''),
  owner: z.string().default(''),
  role: z.string().optional(),
  stage: z.string().optional(),
  priority: choice(PRIORITIES).default('medium'),
  blocked_by: z.array(z.string()).default(() => []),
});

/** The `[template]` table. */
export const templateSchema = settingsSchema.extend({
  name: z.string().optional(),
  description: z.string().default(''),
  command: command.default(() => ['claude']),
  backend: backendName.default('pty'),
  budget: budgetDollars.optional(),
  leader: templateAgentSchema,
  agents: z.array(templateAgentSchema).default(() => []),
  tasks: z.array(templateTaskSchema).default(() => []),
});

export type TemplateAgent = z.output<typeof templateAgentSchema>;
export type TemplateTask = z.output<typeof templateTaskSchema>;
export type Template = z.output<typeof templateSchema> & { name: string };
