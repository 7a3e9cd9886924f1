import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '../agents/avatar';
import { idOf, inGroups, useOffered } from '../state/commands';
import { currentTeam, openPage, openTeam, type Selection, select } from '../state/navigation';
import { membersOf, useTeamView } from '../state/team-view';
import { useTeams } from '../state/teams';
import { LookIcon, STATUS_LOOKS } from '../tasks/looks';

/** One row of the palette. */
export interface Entry {
  id: string;
  group: string;
  label: string;
  icon?: ReactNode;
  /** Shown faintly, and searched too. */
  detail?: string;
  keys?: string;
  run(): void;
}

const MAX_IN_GROUP = 20;

function reveal(kind: Selection['kind'], id: string): void {
  openPage(undefined);
  select(kind, id);
}

/** Every command on offer, team, agent and task, as they are now: rows must not move under the person's finger. */
export function allEntries(): Entry[] {
  const view = useTeamView.getState();
  const commands = inGroups(useOffered.getState().commands).flatMap(([, members]) => members);
  const teams = (useTeams.getState().teams ?? []).filter(({ name }) => name !== currentTeam());
  return [
    ...commands.flatMap(({ run, ...command }) =>
      run ? { ...command, id: idOf(command), keys: command.keys?.[0], run } : [],
    ),
    ...teams.map(({ name }) => ({
      id: `team ${name}`,
      group: 'Teams',
      label: name,
      icon: <Users />,
      run: () => openTeam(name),
    })),
    ...membersOf(view).map(({ name, agentType, agentId }) => ({
      id: `agent ${name} ${agentId}`,
      group: 'Agents',
      label: name,
      icon: <Avatar name={name} />,
      detail: agentType,
      run: () => reveal('agent', name),
    })),
    ...Array.from(view.tasks, ([id, { key, subject, status }]) => ({
      id: `task ${id}`,
      group: 'Tasks',
      label: subject,
      icon: <LookIcon look={STATUS_LOOKS[status]} />,
      detail: key ? `${key} ${id}` : id,
      run: () => reveal('task', id),
    })),
  ];
}

/** The entries that hold every word, by group. Those whose label starts with the query come first. */
export function search(entries: Entry[], query: string): [group: string, entries: Entry[]][] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const rank = ({ label }: Entry): number => Number(!label.toLowerCase().startsWith(wanted));
  const found = entries
    .filter(({ group, label, detail = '' }) => {
      const text = `${group} ${label} ${detail}`.toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => rank(a) - rank(b));
  return [...new Set(found.map(({ group }) => group))].map((group) => [
    group,
    found.filter((entry) => entry.group === group).slice(0, MAX_IN_GROUP),
  ]);
}
