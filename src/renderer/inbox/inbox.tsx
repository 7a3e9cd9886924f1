import { type ReactNode, useMemo, useRef, useState } from 'react';
import { inboxOf, PERSON } from '../../core/teams/team';
import { useCommands } from '../state/commands';
import { membersOf, useTeamView } from '../state/team-view';
import { useSettled } from '../ui/use-settled';
import { SearchBox, ViewBar } from '../ui/view-bar';
import { MailboxList } from './mailbox-list';
import { lastToWriteToPerson, useMailbox } from './mailboxes';
import { MarkAsRead } from './mark-as-read';
import { MessageComposer } from './message-composer';
import { MessageList } from './message-list';

export function Inbox(): ReactNode {
  const { name, partner } = useMailbox();
  const [typed, setTyped] = useState('');
  const words = useSettled(typed.trim());
  // Settled when the mailbox opens, so that new mail never redirects a reply that is being typed.
  const other = useMemo(
    () => (name === PERSON ? (partner ?? lastToWriteToPerson(useTeamView.getState())) : name),
    [name, partner],
  );
  const addressee = useTeamView((view) => membersOf(view).find((member) => member.name === other));
  const search = useRef<HTMLInputElement>(null);
  useCommands([{ group: 'Inbox', label: 'Search mail', keys: ['/'], run: () => search.current?.focus() }]);
  return (
    <div className="flex h-full">
      <MailboxList />
      <div className="flex min-w-0 flex-1 flex-col">
        <ViewBar>
          <SearchBox ref={search} label="Search all history" value={typed} onChange={setTyped} />
          {name === PERSON && !partner && <MarkAsRead />}
        </ViewBar>
        <MessageList key={`${name} ${partner} ${words}`} query={{ words, agent: name, partner }} />
        <MessageComposer suggested={addressee && inboxOf(addressee)} />
      </div>
    </div>
  );
}
