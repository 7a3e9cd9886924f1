import { z } from 'zod';
import type { MailReceipt } from '../host/commands';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText, choice, requiredText } from '../schema';
import { inTeam } from '../teams/commands';
import { PRIORITIES, TASK_STATUSES, type Task, type TaskCounts } from './task';

const oneTask = inTeam.extend({ id: z.string() });
const ids = z.array(z.string()).default(() => []);

export type TaskStats = TaskCounts & { timed_completed: number; avg_duration_seconds: number };

export type WaitNews =
  | { event: 'message'; from: string; content: string; timestamp: string }
  | ({ event: 'progress' } & TaskCounts)
  | { event: 'agent_dead'; agent: string; abandoned_tasks: Pick<Task, 'id' | 'subject'>[] };

/** A message comes with its receipt. */
export type WaitEvent = WaitNews & { receipt?: MailReceipt };

export interface WaitResult extends TaskCounts {
  event: 'result';
  status: 'completed' | 'timeout' | 'interrupted';
  elapsed: number;
  messages_received: number;
  task_details: Pick<Task, 'id' | 'subject' | 'status' | 'owner'>[];
}

export const taskCommands = {
  /** Fails on an unknown dependency or a cycle. The tasks in `blocks` come to wait for the new one. */
  'task.create': {
    input: inTeam.extend({
      subject: requiredText,
      description: boundedText.default(''),
      owner: z.string().default(''),
      role: z.string().optional(),
      stage: z.string().optional(),
      /** The task that this is a part of, which comes to wait for it. */
      parent: z.string().optional(),
      follows: z.string().optional(),
      priority: choice(PRIORITIES).default('medium'),
      blocks: ids,
      blockedBy: ids,
      metadata: z.record(z.string(), z.unknown()).default(() => ({})),
    }),
    output: shape<Task>(),
    access: 'team',
    kind: 'write',
  },
  'task.get': { input: oneTask, output: shape<Task>(), access: 'team', kind: 'read' },
  /** A change of status fails with `needs-force` if the task is blocked, another holds it, or its work is removed. */
  'task.update': {
    input: oneTask.extend({
      status: choice(TASK_STATUSES).optional(),
      owner: z.string().optional(),
      subject: requiredText.optional(),
      description: boundedText.optional(),
      priority: choice(PRIORITIES).optional(),
      addBlocks: ids,
      addBlockedBy: ids,
      removeBlockedBy: ids,
      metadata: z.record(z.string(), z.unknown()).optional(),
      force: z.boolean().default(false),
      /** Who makes the change, if not the caller. The window starts a task in its owner's name. */
      actor: z.string().optional(),
    }),
    output: shape<Task>(),
    access: 'team',
    kind: 'write',
  },
  /** Tasks that waited for it wait no longer. */
  'task.delete': {
    input: oneTask,
    output: shape<{ status: 'deleted'; id: string }>(),
    access: 'person',
    kind: 'write',
  },
  'task.comment': {
    input: oneTask.extend({ text: requiredText }),
    output: shape<Task>(),
    access: 'team',
    kind: 'write',
  },
  /** The owner `me` means the caller. */
  'task.list': {
    input: inTeam.extend({
      status: choice(TASK_STATUSES).optional(),
      owner: z.string().optional(),
      priority: choice(PRIORITIES).optional(),
      /** Only the unfinished tasks in it. */
      stage: z.string().optional(),
      sortByPriority: z.boolean().default(false),
    }),
    output: shape<Task[]>(),
    access: 'team',
    kind: 'read',
  },
  'task.stats': { input: inTeam, output: shape<TaskStats>(), access: 'team', kind: 'read' },
  /** Waits for every task, taking the mail of `agent` (the leader by default). Fails while a task file is damaged. */
  'task.wait': {
    input: inTeam.extend({ agent: z.string().optional(), timeoutSeconds: z.number().min(0).default(0) }),
    event: shape<WaitEvent>(),
    output: shape<WaitResult>(),
    access: 'team',
    kind: 'read',
  },
} satisfies Contracts;
