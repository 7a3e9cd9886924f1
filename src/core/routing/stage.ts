import { z } from 'zod';
import { workSchema } from '../merging/work';
import { name } from '../schema';
import { notFound } from '../suggest';

/** Where a task goes after its last stage. */
export const DONE = 'done';

export const stageSchema = z.object({
  name,
  /** The type or name of the agents that work in it, or `human`. */
  role: z.string().min(1, 'Say who works in this stage: a role, or human.'),
  /** The stages, or `done`, that a task may go on to. The first is the usual one; with none it is the one that follows. */
  next: z.array(z.string()).min(1).optional(),
  /** Code from the stage before waits for this one's approval before it is merged. */
  review: z.boolean().optional(),
});
export type RouteStage = z.output<typeof stageSchema>;

export const stagesSchema = z.array(stageSchema).superRefine((stages, context) => {
  const names = [DONE, ...stages.map((stage) => stage.name)];
  const fault = (message: string, ...path: PropertyKey[]): void => context.addIssue({ code: 'custom', message, path });
  for (const [index, stage] of stages.entries()) {
    if (names.findIndex((other) => isSame(other, stage.name)) <= index)
      fault(`The name ${stage.name} is taken.`, index, 'name');
    for (const next of stage.next ?? [])
      if (!names.some((other) => isSame(other, next))) fault(notFound('stage', next, names).message, index, 'next');
  }
});

export const isSame = (a: string, b: string | undefined): boolean => a.toLowerCase() === b?.toLowerCase();

export function stageNamed(stages: RouteStage[], wanted: string): RouteStage {
  const stage = stages.find((one) => isSame(one.name, wanted));
  if (!stage)
    throw notFound(
      'stage',
      wanted,
      stages.map((one) => one.name),
    );
  return stage;
}

/** One entry in the record of how a task went from hand to hand. */
export const stepSchema = z.looseObject({
  stage: z.string().optional(),
  by: z.string(),
  outcome: z.enum(['done', 'changes', 'blocked', 'split', 'moved', 'shelved', 'repaired']),
  /** The stage that it went to, or `done`. */
  to: z.string().optional(),
  note: z.string().optional(),
  /** Why it did not go where it was proposed to. */
  overruled: z.string().optional(),
  at: z.string(),
  /** The code that was merged with it. */
  work: workSchema.optional(),
});
export type RouteStep = z.output<typeof stepSchema>;

const placeSchema = z.object({ stage: z.string().optional(), role: z.string().optional(), owner: z.string() });
export type Place = z.output<typeof placeSchema>;

/** What has been decided for a task, and happens once its code is on the team branch. With no place it is completed. */
export const handoffSchema = z.object({
  step: stepSchema,
  to: placeSchema.optional(),
  /** If there is code: who reviews it, and where the task goes once that is approved. */
  review: z.object({ stage: z.string(), reviewer: z.string(), to: placeSchema.optional() }).optional(),
});
export type Handoff = z.output<typeof handoffSchema>;

const OUTCOME_WORDS: Record<RouteStep['outcome'], (to: string | undefined) => string> = {
  done: (to) => (to && to !== DONE ? `passed it to ${to}` : 'completed it'),
  changes: (to) => `sent it back to ${to}`,
  blocked: () => 'asked the person',
  split: () => 'left it to wait for its subtasks',
  moved: (to) => `moved it to ${to}`,
  shelved: () => 'put it aside',
  repaired: () => 'picked it up',
};

/** The rest of a sentence that starts with who did it. */
export const describeStep = ({ outcome, to }: RouteStep): string => OUTCOME_WORDS[outcome](to);
