import { z } from 'zod';
import { name, storedRecord } from '../schema';

/** The name under which the person at the window acts and gets mail. No member may take it. */
export const PERSON = 'human';

/** The name under which the supervisor itself acts and writes. */
export const SUPERVISOR = 'clawteam';

const memberSchema = storedRecord({
  name,
  user: z.literal('').or(name).default(''),
  agentId: z.string().default(''),
  agentType: z.string().default('general-purpose'),
  joinedAt: z.string().default(''),
  /** For a numbered agent on demand, such as `engineer-2`, the name of its role. */
  seatOf: z.string().optional(),
});

export const teamConfigSchema = storedRecord({
  name: z.string(),
  description: z.string().default(''),
  leadAgentId: z.string().default(''),
  createdAt: z.string().default(''),
  members: z.array(memberSchema).default(() => []),
  /** Zero means no budget. */
  budgetCents: z.number().default(0),
});

export type Member = z.output<typeof memberSchema>;
export type TeamConfig = z.output<typeof teamConfigSchema>;

export function leaderOf({ members, leadAgentId }: TeamConfig): Member | undefined {
  return members.find((member) => member.agentId === leadAgentId) ?? members[0];
}

export function inboxOf(member: Pick<Member, 'name' | 'user'>): string {
  return member.user ? `${member.user}_${member.name}` : member.name;
}

/** The member that a name or an inbox name means. Of several with one name, `user` picks one. */
export function findMember({ members }: TeamConfig, nameOrInbox: string, user?: string): Member | undefined {
  const named = members.filter((member) => member.name === nameOrInbox);
  if (named.length === 1) return named[0];
  return named.find((member) => member.user === user) ?? members.find((member) => inboxOf(member) === nameOrInbox);
}

/** The name of the member whose inbox this is, or else the inbox's own. */
export function inboxOwner(members: Member[], inbox: string): string {
  return members.find((member) => inboxOf(member) === inbox)?.name ?? inbox;
}
