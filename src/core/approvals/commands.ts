import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText, name, requiredText } from '../schema';
import { inTeam } from '../teams/commands';
import type { Approval } from './approval';
import { answerDetail } from './details';
import type { Opinion } from './opinion';

const answer = inTeam.extend({ id: z.string(), approve: z.boolean(), note: boundedText.optional() });
const answerFor = answer.extend({ agent: z.string() });
type Verdict = 'approved' | 'rejected';

export type JoinStatus =
  | { status: 'pending'; requestId: string; teamName: string; proposedName: string }
  | { status: 'approved'; requestId: string; assignedName: string; agentId: string; teamName: string }
  | { status: 'rejected'; requestId: string; reason: string };

/** Every answer fails if the request is unknown or answered, or if the caller is an agent that may not give it. */
export const approvalCommands = {
  /** Those pending, oldest first. */
  'approval.list': { input: inTeam, output: shape<Approval[]>(), access: 'team', kind: 'read' },
  /** Returns once the answer has had its effect. */
  'approval.answer': {
    input: answer.extend({ detail: answerDetail.optional() }),
    output: shape<Approval>(),
    access: 'team',
    kind: 'write',
  },

  /** Asks again, or asks another CLI or profile, and returns once it has answered. */
  'opinion.ask': {
    input: inTeam.extend({ id: z.string(), from: name.optional() }),
    output: shape<Opinion>(),
    access: 'person',
    kind: 'write',
  },

  /** `task` is the one that the caller is working on unless given. */
  'question.ask': {
    input: inTeam.extend({
      question: boundedText.min(1),
      options: z.array(boundedText).default(() => []),
      task: z.string().optional(),
    }),
    output: shape<{ status: 'asked'; requestId: string; taskId?: string }>(),
    access: 'team',
    kind: 'write',
  },

  'plan.submit': {
    input: inTeam.extend({ agent: name, plan: requiredText, summary: boundedText.optional() }),
    output: shape<{ status: 'submitted'; planId: string; agent: string }>(),
    access: 'team',
    kind: 'write',
  },
  'plan.get': {
    input: inTeam.extend({ agent: name, id: name }),
    output: shape<{ planId: string; agentName: string; content: string }>(),
    access: 'team',
    kind: 'read',
  },
  /** The plan that the same agent submitted before this one, if any. */
  'plan.previous': {
    input: inTeam.extend({ id: z.string() }),
    output: shape<{ previous?: Approval }>(),
    access: 'person',
    kind: 'read',
  },
  'plan.answer': {
    input: answerFor,
    output: shape<{ status: Verdict; planId: string }>(),
    access: 'team',
    kind: 'write',
  },

  /** `from` is the caller unless given. */
  'shutdown.request': {
    input: inTeam.extend({ from: z.string().optional(), to: z.string(), reason: boundedText.optional() }),
    output: shape<{ status: 'requested'; requestId: string; from: string; to: string }>(),
    access: 'team',
    kind: 'write',
  },
  /** Approval saves the agent's work and stops its process. */
  'shutdown.answer': {
    input: answerFor,
    output: shape<{ status: Verdict; requestId: string; agent: string; reason?: string }>(),
    access: 'team',
    kind: 'write',
  },

  'join.request': {
    input: inTeam.extend({ name, capabilities: boundedText.optional() }),
    output: shape<JoinStatus>(),
    access: 'person',
    kind: 'write',
  },
  /** Waits up to `waitSeconds` for the answer. */
  'join.status': {
    input: inTeam.extend({ id: z.string(), waitSeconds: z.number().min(0).default(0) }),
    output: shape<JoinStatus>(),
    access: 'team',
    kind: 'read',
  },
  'join.answer': {
    input: answer.extend({ assignedName: name.optional() }),
    output: shape<JoinStatus>(),
    access: 'team',
    kind: 'write',
  },
} satisfies Contracts;
