import { z } from 'zod';
import { faultsOfTasks } from '../templates/task-graph';
import { templateTaskSchema } from '../templates/template';

export const kickoffSchema = z.looseObject({
  goal: z.string(),
  state: z.enum(['assessing', 'planning', 'proposed', 'approved', 'cancelled']),
  /** The agents that were asked for an assessment. */
  asked: z.array(z.string()),
  assessments: z.array(z.object({ agent: z.string(), text: z.string() })),
  /** The template's tasks, for the leader to start from. */
  suggested: z.array(templateTaskSchema).default(() => []),
  /** The approval that holds the latest plan. */
  request: z.string().optional(),
  startedAt: z.string(),
  /** When the leader was told to plan. */
  briefedAt: z.string().optional(),
});
export type Kickoff = z.output<typeof kickoffSchema>;

export const isUnderWay = (kickoff: Kickoff | undefined): kickoff is Kickoff =>
  kickoff !== undefined && kickoff.state !== 'approved' && kickoff.state !== 'cancelled';

export function awaitedIn({ asked, assessments }: Kickoff): string[] {
  return asked.filter((name) => !assessments.some(({ agent }) => agent === name));
}

const MAX_PLANNED_TASKS = 500;

/** Strict, so that a slip such as `depends_on` does not silently drop the dependencies. */
export const plannedTasksSchema = z
  .array(templateTaskSchema.strict())
  .min(1, 'A plan needs at least one task.')
  .max(MAX_PLANNED_TASKS)
  .superRefine((tasks, context) => {
    for (const [path, message] of faultsOfTasks(tasks)) context.addIssue({ code: 'custom', path, message });
  });

export const planSchema = z.strictObject({
  summary: z.string().default(''),
  risks: z.array(z.string()).default(() => []),
  tasks: plannedTasksSchema,
});
export type KickoffPlan = z.output<typeof planSchema>;

/** The `detail` of a `kickoff`. The answer may replace its tasks. */
export const kickoffDetail = z.looseObject({
  risks: z.array(z.string()),
  tasks: z.array(templateTaskSchema),
  assessments: kickoffSchema.shape.assessments,
  /** The names of the team's stages, for the person's edits. */
  stages: z.array(z.string()),
});
