import { z } from 'zod';
import { name } from '../schema';
import { opinionSchema } from './opinion';

export const APPROVAL_KINDS = [
  'plan',
  'shutdown',
  'join',
  'spawn',
  'question',
  'permission',
  'review',
  'land',
  'phase',
  'budget',
  'alert',
  'hire',
  'kickoff',
  'turn',
] as const;
export type ApprovalKind = (typeof APPROVAL_KINDS)[number];

export const approvalSchema = z.looseObject({
  id: name,
  kind: z.enum(APPROVAL_KINDS),
  /** The agent that it concerns: the planner, the one to shut down, the newcomer. */
  agent: z.string(),
  requestedBy: z.string(),
  summary: z.string(),
  /** Markdown. */
  body: z.string().default(''),
  /** What the kind needs to carry out the answer. */
  detail: z.record(z.string(), z.unknown()).default(() => ({})),
  opinion: opinionSchema.optional(),
  createdAt: z.string(),
  state: z.enum(['pending', 'approved', 'rejected', 'withdrawn']),
  answeredBy: z.string().optional(),
  answeredAt: z.string().optional(),
  note: z.string().optional(),
  /** Set from the answer until it has had its effect, so that a restart can finish the job. */
  effectDue: z.boolean().optional(),
});

export type Approval = z.output<typeof approvalSchema>;

export const isPending = (approval: Approval): boolean => approval.state === 'pending';

/** Set if an agent's CLI is stopped at this request, and gets the answer directly rather than by mail. */
export function waitingTerminal({ detail }: Approval): string | undefined {
  return typeof detail.terminalId === 'string' ? detail.terminalId : undefined;
}

/** Others are about the agent, but it did not ask them and may well be working. */
export const isOwnRequest = ({ kind }: Approval): boolean =>
  !['review', 'budget', 'alert', 'hire', 'turn'].includes(kind);
