import { Rows3 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { PRIORITIES, type Priority } from '../../core/tasks/task';
import { repairStaleWork, useStages } from '../routing/stages';
import { useCommands } from '../state/commands';
import { membersOf, useTeamView } from '../state/team-view';
import { PRIORITY_LOOKS } from '../tasks/looks';
import { Select } from '../ui/inputs';
import { SearchBox, Toggle, ViewBar } from '../ui/view-bar';
import { changeFilter, toggleLanes, useBoard } from './board-state';

/** No name has a space. */
const ANYONE = ' ';

export function BoardBar({ count }: { count: string }): ReactNode {
  const { words, owner, priority, stage } = useBoard(({ filter }) => filter);
  const hasLanes = useBoard((board) => board.hasLanes);
  const members = useTeamView(membersOf);
  const stages = useStages();
  const hasRoster = useTeamView(({ roster }) => roster.size > 0);
  const search = useRef<HTMLInputElement>(null);
  const group = 'Board';
  useCommands([
    { group, label: 'Search tasks', keys: ['/'], run: () => search.current?.focus() },
    { group, label: 'Show or hide lanes', keys: ['L'], run: toggleLanes },
    (stages.length > 0 || hasRoster) && { group, label: 'Repair stale work', run: repairStaleWork },
    { group, label: 'Pick up or drop a card; the arrows move it', keys: ['Space'] },
    { group, label: 'Select a card as well', keys: ['X'] },
    { group, label: 'Select all cards', keys: ['Mod+A'] },
  ]);
  return (
    <ViewBar>
      <SearchBox ref={search} label="Search tasks" value={words} onChange={(text) => changeFilter({ words: text })} />
      <span role="status" className="px-1 text-sm text-faint tabular-nums">
        {count}
      </span>
      <Select
        isQuiet
        aria-label="Filter by agent"
        value={owner ?? ANYONE}
        onChange={({ target: { value } }) => changeFilter({ owner: value === ANYONE ? undefined : value })}
        className="w-28"
      >
        <option value={ANYONE}>All agents</option>
        <option value="">Unassigned</option>
        {[...new Set(members.map(({ name }) => name))].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <Select
        isQuiet
        aria-label="Filter by urgency"
        value={priority ?? ''}
        onChange={({ target: { value } }) => changeFilter({ priority: (value as Priority) || undefined })}
      >
        <option value="">Any priority</option>
        {PRIORITIES.map((one) => (
          <option key={one} value={one}>
            {PRIORITY_LOOKS[one].label}
          </option>
        ))}
      </Select>
      {stages.length > 0 && (
        <Select
          isQuiet
          aria-label="Filter by stage"
          value={stage ?? ''}
          onChange={({ target: { value } }) => changeFilter({ stage: value || undefined })}
        >
          <option value="">Any stage</option>
          {stages.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
      <Toggle icon={Rows3} isOn={hasLanes} onChange={toggleLanes}>
        Lanes
      </Toggle>
    </ViewBar>
  );
}
