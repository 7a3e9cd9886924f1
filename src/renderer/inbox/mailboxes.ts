import { create } from 'zustand';
import type { TeamView } from '../../core/live/view';
import { type Message, mailKey } from '../../core/mail/message';
import { inboxOwner, type Member, PERSON } from '../../core/teams/team';
import { compareText } from '../../core/text';
import { selectedAgent, useNavigation } from '../state/navigation';
import { useTeamView } from '../state/team-view';

/** The team's log; with a name, the mail to and from it; with a partner too, the mail between the two. */
export interface Mailbox {
  name?: string;
  partner?: string;
}

export const useMailbox = create<Mailbox>(() => ({}));
export const openMailbox = (mailbox: Mailbox): void => useMailbox.setState(mailbox, true);

// The open mailbox follows the selection.
useNavigation.subscribe(({ team, selection }, previous) => {
  if (team !== previous.team) openMailbox({});
  else if (selection !== previous.selection)
    openMailbox({ name: selectedAgent(useTeamView.getState(), selection) || undefined });
});

export interface Conversation {
  /** The person first, or else in the order of their names. */
  between: [string, string];
  count: number;
}

/** The pairs that have written to each other, the latest first. */
export function conversationsOf(messages: Iterable<Message>, members: Member[]): Conversation[] {
  const names = new Set([PERSON, ...members.map(({ name }) => name)]);
  const conversations = new Map<string, Conversation>();
  for (const { type, from, to: inbox = '' } of [...messages].sort((a, b) => compareText(b.timestamp, a.timestamp))) {
    const to = inboxOwner(members, inbox);
    if (type === 'broadcast' || from === to || !names.has(from) || !names.has(to)) continue;
    const between: [string, string] = from === PERSON || (to !== PERSON && from < to) ? [from, to] : [to, from];
    const key = between.join(' ');
    conversations.set(key, { between, count: (conversations.get(key)?.count ?? 0) + 1 });
  }
  return [...conversations.values()];
}

export function lastToWriteToPerson({ log }: TeamView): string | undefined {
  const received = [...log.values()].filter(({ to }) => to === PERSON);
  return received.sort((a, b) => compareText(b.timestamp, a.timestamp))[0]?.from;
}

/** One message, or the copies of one broadcast. */
export type Entry = [Message, ...Message[]];

function isSameBroadcast(entry: Entry, message: Message): boolean {
  const [{ type, from, content }] = entry;
  const isCopy = type === 'broadcast' && message.type === type && message.from === from && message.content === content;
  return isCopy && entry.every(({ to }) => to !== message.to);
}

/** Oldest first. */
export function entriesOf(messages: Message[]): Entry[] {
  const entries: Entry[] = [];
  for (const message of messages.toSorted((a, b) => compareText(mailKey(a), mailKey(b)))) {
    const last = entries.at(-1);
    if (last && isSameBroadcast(last, message)) last.push(message);
    else entries.push([message]);
  }
  return entries;
}

export function countUnread({ unread }: TeamView, inbox: string): number {
  let count = 0;
  for (const mail of unread.values()) if (mail.inbox === inbox) count++;
  return count;
}
