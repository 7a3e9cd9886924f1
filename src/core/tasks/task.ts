import { z } from 'zod';
import { originSchema } from '../imports/origin';
import { isHandedIn, workSchema } from '../merging/work';
import { handoffSchema, stepSchema } from '../routing/stage';
import { choice, storedRecord } from '../schema';
import { compareText } from '../text';

export const TASK_STATUSES = ['pending', 'in_progress', 'completed', 'blocked'] as const;
export const PRIORITIES = ['urgent', 'high', 'medium', 'low'] as const;
export type TaskStatus = (typeof TASK_STATUSES)[number];
export type Priority = (typeof PRIORITIES)[number];

const text = z.string().default('');
const ids = z.array(z.string()).default(() => []);

export const taskSchema = storedRecord({
  id: text,
  /** Such as `web-12`. It works wherever the id does. */
  key: z.string().optional(),
  subject: z.string(),
  description: text,
  status: choice(TASK_STATUSES).default('pending'),
  priority: choice(PRIORITIES).default('medium'),
  owner: text,
  lockedBy: text,
  lockedAt: text,
  blocks: ids,
  /** The unfinished tasks that this one waits for. */
  blockedBy: ids,
  /** The finished ones. ClawTeam forgets them; the graph and the team branch need them. */
  unblockedBy: z.array(z.string()).optional(),
  /** The type or name of the agents that it may be given to while it has no owner. */
  role: z.string().optional(),
  /** The id of an unanswered question that blocks it. */
  question: z.string().optional(),
  work: workSchema.optional(),
  imported: originSchema.optional(),
  /** It stays blocked until the person lets it run. */
  isHeld: z.boolean().optional(),
  /** Where it is among the team's stages, and how it got there. */
  stage: z.string().optional(),
  steps: z.array(stepSchema).optional(),
  handoff: handoffSchema.optional(),
  /** The id of the task that this is a part of, or that it follows up. */
  parent: z.string().optional(),
  follows: z.string().optional(),
  startedAt: text,
  createdAt: text,
  updatedAt: text,
  updatedBy: z.string().optional(),
  metadata: z.record(z.string(), z.unknown()).default(() => ({})),
  comments: z.array(z.object({ author: z.string(), text: z.string(), createdAt: z.string() })).optional(),
});

export type Task = z.output<typeof taskSchema>;
export type TaskCounts = Record<TaskStatus | 'total', number>;

/** What people call it. */
export const labelOf = ({ id, key }: Pick<Task, 'id' | 'key'>): string => key ?? id;

/** Every task that this one depends on, finished or not. */
export function dependenciesOf(task: Task): string[] {
  return [...task.blockedBy, ...(task.unblockedBy ?? [])];
}

/** Its agent is working on it, and has not handed it in. */
export const isInHand = (task: Task): boolean => task.status === 'in_progress' && !isHandedIn(task);

export function byPriority(a: Task, b: Task): number {
  return (
    PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) ||
    compareText(a.createdAt, b.createdAt) ||
    compareText(a.id, b.id)
  );
}

export function countTasks(tasks: Iterable<Task>): TaskCounts {
  const counts = { total: 0, completed: 0, in_progress: 0, pending: 0, blocked: 0 };
  for (const { status } of tasks) {
    counts[status]++;
    counts.total++;
  }
  return counts;
}
