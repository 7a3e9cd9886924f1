import { ArchiveRestore, CircleAlert, FolderGit2, Play, Plus, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TeamSummary } from '../../core/live/view';
import { inboxOf } from '../../core/teams/team';
import { plural } from '../../core/text';
import { AgentStatus } from '../agents/agent-status';
import { Avatar } from '../agents/avatar';
import { Clashes } from '../agents/clashes';
import { queueOf } from '../needs-you/queue';
import { browse } from '../projects/state';
import { openSettings } from '../settings/state';
import { openDialog } from '../state/dialogs';
import { openPage, openTeam, select, useNavigation, useSelectedAgent } from '../state/navigation';
import { membersOf, useTeamView } from '../state/team-view';
import { useTeams } from '../state/teams';
import { useDemo } from '../teams/use-demo';
import { classes } from '../ui/classes';
import { Count } from '../ui/count';
import { ListHeading, ListRow } from '../ui/list';
import { Logo } from './logo';
import { PAGES } from './pages';
import { PaletteButton } from './palette-button';

export function Sidebar(): ReactNode {
  const demo = useDemo();
  const page = useNavigation((navigation) => navigation.page);
  return (
    <div className="flex w-48 shrink-0 flex-col max-sm:hidden xl:w-58">
      <div className="mt-2 flex h-12 shrink-0 items-center gap-2 px-4 font-semibold">
        <Logo size={18} />
        <span className="flex-1">Swarmdeck</span>
        <PaletteButton className="-mr-2" />
      </div>
      <div className="flex flex-1 flex-col gap-4 overflow-y-auto px-2">
        <Teams />
        <Agents />
      </div>
      <div className="mx-2 border-t pt-2 pb-3">
        {PAGES.map(({ name, label, icon: Icon }) => (
          <ListRow key={name} isCurrent={name === page} onClick={() => openPage(name)}>
            <Icon className="mx-px" />
            {label}
          </ListRow>
        ))}
        <ListRow onClick={() => openDialog({ name: 'removed' })}>
          <ArchiveRestore className="mx-px" />
          Recently removed
        </ListRow>
        <ListRow disabled={demo.isBusy} onClick={demo.run}>
          <Play className="mx-px" />
          Run the demo
        </ListRow>
        <ListRow onClick={() => openSettings()}>
          <Settings className="mx-px" />
          Settings
        </ListRow>
      </div>
    </div>
  );
}

function Teams(): ReactNode {
  const teams = useTeams((state) => state.teams);
  const byProject = Map.groupBy(teams ?? [], ({ project }) => project);
  return (
    <nav aria-label="Teams" className="flex flex-col gap-px">
      <ListHeading>Teams</ListHeading>
      {byProject.get(undefined)?.map((team) => (
        <TeamRow key={team.name} team={team} />
      ))}
      {[...byProject].map(([project, own]) => project && <Project key={project} name={project} teams={own} />)}
      <ListRow onClick={() => openDialog({ name: 'new-team' })}>
        <Plus className="mx-px" />
        New team
      </ListRow>
    </nav>
  );
}

function Project({ name, teams }: { name: string; teams: TeamSummary[] }): ReactNode {
  return (
    <fieldset aria-label={name} className="min-w-0">
      <ListRow title="Browse its files" onClick={() => browse(`projects/${name}`)}>
        <FolderGit2 className="mx-px" />
        <span className="truncate">{name}</span>
      </ListRow>
      <div className="ml-4 flex flex-col gap-px border-l pl-1">
        {teams.map((team) => (
          <TeamRow key={team.name} team={team} />
        ))}
      </div>
    </fieldset>
  );
}

function TeamRow({ team }: { team: TeamSummary }): ReactNode {
  const { name, runningAgents, problems } = team;
  const isCurrent = useNavigation((navigation) => navigation.team === name && !navigation.page);
  return (
    <ListRow isCurrent={isCurrent} title={`${plural(runningAgents, 'agent')} running`} onClick={() => openTeam(name)}>
      <span
        className={classes(
          'm-1 size-2 shrink-0 rounded-full',
          runningAgents > 0 ? 'bg-success' : 'border border-faint',
        )}
      />
      <span className="flex-1 truncate font-medium">{name}</span>
      {problems.length > 0 && <CircleAlert aria-label="Has damaged files" className="text-danger" />}
      <Count value={queueOf([team]).length} needsYou />
    </ListRow>
  );
}

function Agents(): ReactNode {
  const members = useTeamView(membersOf);
  if (members.length === 0) return null;
  return (
    <nav aria-label="Agents" className="flex flex-col gap-px">
      <ListHeading>Agents</ListHeading>
      {members.map((member) => (
        <AgentRow key={inboxOf(member)} name={member.name} />
      ))}
    </nav>
  );
}

function AgentRow({ name }: { name: string }): ReactNode {
  const isSelected = useSelectedAgent() === name;
  return (
    <ListRow
      isCurrent={isSelected}
      title={name}
      onClick={() => {
        openPage(undefined);
        select('agent', name);
      }}
      className="flex-wrap gap-y-0 py-1 [contain-intrinsic-height:auto_36px] [content-visibility:auto]"
    >
      <Avatar name={name} />
      <span className="flex-1 truncate">{name}</span>
      <Clashes agent={name} isMark />

      <span className="w-full pl-6">
        <AgentStatus name={name} />
      </span>
    </ListRow>
  );
}
