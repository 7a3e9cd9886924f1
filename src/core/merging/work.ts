import { z } from 'zod';

/** How often work goes back to its agent before it goes to the person. */
export const MAX_FAILURES = 3;

/** The code that completing a task handed in, and how far it has come on its way to the team branch. */
export const workSchema = z.looseObject({
  agent: z.string(),
  repo: z.string(),
  commit: z.string(),
  /** When it was first handed in, which fixes its place among its agent's tasks. */
  handedInAt: z.string(),
  /** None once it is on the team branch. `returned` is back with its agent, and `escalated` is with the person. */
  stage: z.enum(['queued', 'checking', 'review', 'escalated', 'returned']).optional(),
  failures: z.number().default(0),
  /** Why it came back, in one line. */
  reason: z.string().optional(),
  /** The approval that it waits for. */
  request: z.string().optional(),
  /** The tip of the team branch on which the gates passed. */
  checkedOn: z.string().optional(),
  /** The gates that passed there. */
  gates: z.array(z.string()).optional(),
  /** Each reason for which a gate or a conflict sent it back. */
  setbacks: z.array(z.string()).optional(),
  isReviewed: z.boolean().optional(),
  reviewedBy: z.string().optional(),
  /** The person took it although a gate fails. */
  skipsGates: z.boolean().optional(),
  /** The team branch without it and with it, as last merged. The task's diff lies between the two. */
  range: z.object({ from: z.string(), to: z.string() }).optional(),
});

export type Work = z.output<typeof workSchema>;
export type Stage = NonNullable<Work['stage']>;

/** It is out of its agent's hands, so the agent is free, and its exit releases nothing. */
export const isHandedIn = ({ work }: { work?: Work }): boolean =>
  work?.stage !== undefined && work.stage !== 'returned';

export const STAGE_WORDS: Record<Stage, string> = {
  queued: 'Queued to merge',
  checking: 'Checking',
  review: 'In review',
  escalated: 'Checks keep failing',
  returned: 'Sent back',
};

/** The `detail` of a `review`. */
export const reviewDetail = z.looseObject({
  taskId: z.string(),
  /** The agent that is asked, if it is not for the person alone. */
  reviewer: z.string().optional(),
});

/** Two worktrees whose work would conflict if both were merged now. */
export const clashSchema = z.object({ agents: z.tuple([z.string(), z.string()]), files: z.array(z.string()) });
export type Clash = z.output<typeof clashSchema>;
