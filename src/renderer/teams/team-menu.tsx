import {
  BookOpenText,
  CalendarClock,
  Camera,
  CircleStop,
  ClipboardList,
  Ellipsis,
  Flag,
  Import,
  LayoutTemplate,
  Settings2,
  Trash2,
  UserPlus,
  UsersRound,
} from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import type { ReactNode } from 'react';
import { useCommands } from '../state/commands';
import { openDialog } from '../state/dialogs';
import { useTeamName } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { IconButton } from '../ui/button';
import { useTeamControl } from './team-controls';

const ITEM =
  'flex h-7 items-center gap-2 rounded-md px-2 outline-none data-disabled:opacity-50 data-highlighted:bg-active';

export function TeamMenu(): ReactNode {
  const team = useTeamName();
  const isRunning = useTeamView(({ agents }) =>
    [...agents.values()].some(({ state, resumesAt }) => state !== 'exited' || resumesAt),
  );
  const stop = useTeamControl('stop');
  const extras = [
    { icon: UserPlus, label: 'Add an agent…', run: (): void => openDialog({ name: 'add-agent', team }) },
    { icon: UsersRound, label: 'Agents on demand…', run: (): void => openDialog({ name: 'staff', team }) },
    { icon: Flag, label: 'Plan a goal…', run: (): void => openDialog({ name: 'kickoff', team }) },
    { icon: ClipboardList, label: 'Delivery report…', run: (): void => openDialog({ name: 'report', team }) },
    {
      icon: LayoutTemplate,
      label: 'Save as a template…',
      run: async (): Promise<void> => (await import('../templates/editing')).editTeam(team),
    },
    { icon: Import, label: 'Import…', run: (): void => openDialog({ name: 'import', team }) },
    { icon: BookOpenText, label: 'Team memory…', run: (): void => openDialog({ name: 'memory', team }) },
    { icon: CalendarClock, label: 'Schedules…', run: (): void => openDialog({ name: 'schedules', team }) },
    { icon: Camera, label: 'Snapshots…', run: (): void => openDialog({ name: 'snapshots', team }) },
  ];
  useCommands(extras.map(({ label, run }) => ({ group: 'Team', label, run })));

  return (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <IconButton icon={Ellipsis} label="Team actions" />
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Content
          align="end"
          sideOffset={6}
          className="z-10 min-w-44 rounded-lg border border-line-strong bg-raised p-1 shadow-float outline-none"
        >
          <Menu.Item onSelect={() => openDialog({ name: 'team-settings' })} className={ITEM}>
            <Settings2 />
            Team settings…
          </Menu.Item>
          {extras.map(({ icon: Icon, label, run }) => (
            <Menu.Item key={label} onSelect={run} className={ITEM}>
              <Icon />
              {label}
            </Menu.Item>
          ))}
          <Menu.Item disabled={!isRunning} onSelect={stop.run} className={ITEM}>
            <CircleStop />
            Stop all agents
          </Menu.Item>
          <Menu.Item onSelect={() => openDialog({ name: 'clean-up', team })} className={`${ITEM} text-danger`}>
            <Trash2 />
            Clean up team…
          </Menu.Item>
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  );
}
