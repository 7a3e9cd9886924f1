import { z } from 'zod';
import type { Input } from '../../../core/commands';
import { type Message, mailKey } from '../../../core/mail/message';
import { call } from '../call-supervisor';
import { inTeam, maybeText, maybeTexts, ofAgent, optional, reading, type Tool, text, writing } from '../tool';

/** The optional parameters of `mailbox_send`, and the field of a message that each one fills. */
const FIELDS = {
  request_id: 'requestId',
  proposed_name: 'proposedName',
  capabilities: 'capabilities',
  feedback: 'feedback',
  reason: 'reason',
  assigned_name: 'assignedName',
  agent_id: 'agentId',
  message_team_name: 'teamName',
  plan_file: 'planFile',
  summary: 'summary',
  plan: 'plan',
  last_task: 'lastTask',
  status: 'status',
} as const;
const fieldParameters = Object.fromEntries(Object.keys(FIELDS).map((name) => [name, maybeText])) as Record<
  keyof typeof FIELDS,
  typeof maybeText
>;
const outgoing = { ...inTeam, from_agent: text, msg_type: maybeText, key: maybeText };

export async function receiveMail(input: Input<'mail.receive'>, signal?: AbortSignal): Promise<Message[]> {
  const received: Message[] = [];
  const hasMail = new AbortController();
  const { team, agent } = input;
  await call('mail.receive', input, {
    signal: signal && AbortSignal.any([signal, hasMail.signal]),
    receipt: () => (received.length > 0 ? { team, agent, printed: received.map(mailKey) } : undefined),
    onEvent(messages): void {
      received.push(...messages);
      hasMail.abort();
    },
  });
  return received;
}

export const mailTools: Record<string, Tool> = {
  mailbox_send: writing(
    'Send a message to one member. An idle agent is woken to read it.',
    { ...outgoing, to: text, content: maybeText, ...fieldParameters },
    ({ team_name: team, from_agent: from, msg_type: type, to, content, key, ...given }) => {
      const fields = Object.entries(given).map(([name, value]) => [FIELDS[name as keyof typeof FIELDS], value]);
      return call('mail.send', { team, from, to, type, content, key, fields: Object.fromEntries(fields) });
    },
  ),

  mailbox_broadcast: writing(
    'Send a message to every other member.',
    { ...outgoing, content: text, exclude: maybeTexts },
    ({ team_name: team, from_agent: from, msg_type: type, ...rest }) =>
      call('mail.broadcast', { ...rest, team, from, type }),
  ),

  mailbox_receive: writing(
    "Take messages out of an agent's inbox, oldest first.",
    { ...ofAgent, limit: optional(z.int()) },
    ({ team_name: team, agent_name: agent, limit }) => receiveMail({ team, agent, limit }),
  ),

  mailbox_peek: reading(
    "Read an agent's inbox without emptying it.",
    ofAgent,
    async ({ team_name: team, agent_name: agent }) => (await call('mail.peek', { team, agent })).messages,
  ),

  mailbox_peek_count: reading("Count an agent's unread messages.", ofAgent, async ({ team_name, agent_name }) => ({
    agentName: agent_name,
    count: (await call('mail.peek', { team: team_name, agent: agent_name })).count,
  })),
};
