import { Activity, Download, Hand, History, type LucideIcon, Mail, SquareKanban, Terminal, Wrench } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { ENTRY_KINDS, type Entry, type EntryFilter, type EntryKind } from '../../core/activity/entry';
import { PERSON } from '../../core/teams/team';
import { AgentName, displayName } from '../agents/avatar';
import { call } from '../connection';
import { currentTeam, select } from '../state/navigation';
import { membersOf, useTeamView } from '../state/team-view';
import { showFailure } from '../state/toasts';
import { IconButton } from '../ui/button';
import { download } from '../ui/download';
import { EmptyState } from '../ui/empty-state';
import { Select } from '../ui/inputs';
import { ListRow } from '../ui/list';
import { PlainMarkdown } from '../ui/markdown';
import { useAction } from '../ui/use-action';
import { useSettled } from '../ui/use-settled';
import { SearchBox } from '../ui/view-bar';
import { VirtualList } from '../ui/virtual-list';
import { formatInstant } from './timeline';
import { useEntries } from './use-entries';

const KINDS: Record<EntryKind, { label: string; icon: LucideIcon }> = {
  task: { label: 'Tasks', icon: SquareKanban },
  agent: { label: 'States', icon: Activity },
  mail: { label: 'Mail', icon: Mail },
  approval: { label: 'Requests', icon: Hand },
  tool: { label: 'Tool calls', icon: Wrench },
  command: { label: 'Commands', icon: Terminal },
};
const MAX_SHOWN = 5000;

const keyOf = (_entry: Entry, index: number): number => index;

async function exportLog(filter: EntryFilter): Promise<void> {
  const team = currentTeam();
  const entries = await call('activity.list', { team, ...filter, limit: Number.MAX_SAFE_INTEGER });
  const { entriesAsCsv } = await import('../../core/activity/export');
  download(`${team}-activity.csv`, 'text/csv', entriesAsCsv(entries));
}

export function LogControls({ filter, onChange }: { filter: EntryFilter; onChange(to: EntryFilter): void }): ReactNode {
  const names = new Set([PERSON, ...useTeamView(membersOf).map(({ name }) => name)]);
  const save = useAction(() => exportLog(filter).catch(showFailure));
  return (
    <>
      <SearchBox
        label="Search the log"
        value={filter.search ?? ''}
        onChange={(search) => onChange({ ...filter, search })}
      />
      <Select
        isQuiet
        aria-label="Filter by who"
        value={filter.actor ?? ''}
        onChange={(event) => onChange({ ...filter, actor: event.target.value })}
        className="w-26"
      >
        <option value="">Everyone</option>
        {[...names].map((name) => (
          <option key={name} value={name}>
            {displayName(name)}
          </option>
        ))}
      </Select>
      <Select
        isQuiet
        aria-label="Filter by kind"
        value={filter.kinds?.[0] ?? ''}
        onChange={({ target }) => onChange({ ...filter, kinds: ENTRY_KINDS.filter((kind) => kind === target.value) })}
      >
        <option value="">Everything</option>
        {ENTRY_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {KINDS[kind].label}
          </option>
        ))}
      </Select>
      <IconButton icon={Download} label="Export as CSV" isBusy={save.isBusy} onClick={save.run} />
    </>
  );
}

export function AuditLog({ filter }: { filter: EntryFilter }): ReactNode {
  const { value, error } = useEntries(useSettled(filter), MAX_SHOWN);
  const entries = useMemo(() => value?.toReversed() ?? [], [value]);
  if (error || value?.length === 0) {
    return (
      <EmptyState icon={History} title="Nothing to show">
        {error ?? 'Changes to tasks, mail, requests and tool calls are listed here, if they match the filters above.'}
      </EmptyState>
    );
  }
  return (
    <>
      <VirtualList label="Audit log" items={entries} keyOf={keyOf} usualHeight={28}>
        {(entry) => <Row entry={entry} />}
      </VirtualList>
      {entries.length === MAX_SHOWN && (
        <p className="border-t px-4 py-1 text-sm text-faint">These are the latest. Search and export reach them all.</p>
      )}
    </>
  );
}

function Row({ entry: { at, kind, actor, text, taskId } }: { entry: Entry }): ReactNode {
  const { icon: Icon, label } = KINDS[kind] ?? KINDS.command;
  const isMember = useTeamView((view) => membersOf(view).some(({ name }) => name === actor));
  return (
    <div className="px-2">
      <ListRow title={text} onClick={() => (taskId ? select('task', taskId) : isMember && select('agent', actor))}>
        <time dateTime={at} className="min-w-20 shrink-0 text-sm text-faint tabular-nums">
          {formatInstant(Date.parse(at))}
        </time>
        <Icon role="img" aria-label={label} className="text-faint" />
        <span className="max-w-44 shrink-0 font-medium text-ink">
          <AgentName name={actor} />
        </span>
        <span className="truncate">{kind === 'mail' ? <PlainMarkdown>{text}</PlainMarkdown> : text}</span>
      </ListRow>
    </div>
  );
}
