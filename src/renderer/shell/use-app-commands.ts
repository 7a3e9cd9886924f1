import { openSettings } from '../settings/state';
import { useCommands } from '../state/commands';
import { openDialog } from '../state/dialogs';
import { currentTeam, openPage, openTeam } from '../state/navigation';
import { useTeams } from '../state/teams';
import { useDemo } from '../teams/use-demo';
import { PAGES } from './pages';

export const PALETTE_KEYS = ['Mod+K', 'Mod+Shift+P'] as const;

function stepTeam(step: number): void {
  const names = (useTeams.getState().teams ?? []).map(({ name }) => name);
  openTeam(names.at((names.indexOf(currentTeam()) + step) % names.length));
}

/** What can be done on every page. */
export function useAppCommands(): void {
  const demo = useDemo();
  const hasOtherTeams = useTeams(({ teams = [] }) => teams.length > 1);
  useCommands([
    { group: 'File', label: 'New team…', keys: ['Mod+Shift+N'], run: () => openDialog({ name: 'new-team' }) },
    { group: 'File', label: 'Add a project…', run: () => openDialog({ name: 'add-project' }) },
    { group: 'File', label: 'Run the demo', run: demo.run },
    { group: 'File', label: 'Recently removed…', run: () => openDialog({ name: 'removed' }) },
    { group: 'File', label: 'Settings', keys: ['Mod+,'], run: () => openSettings() },
    { group: 'Go', label: 'Needs you', keys: ['Mod+Shift+Y'], run: () => openDialog({ name: 'needs-you' }) },
    ...PAGES.map(({ name, label }) => ({ group: 'Go', label, run: () => openPage(name) })),
    hasOtherTeams && { group: 'Go', label: 'Next team', keys: ['Mod+PageDown'], run: () => stepTeam(1) },
    hasOtherTeams && { group: 'Go', label: 'Previous team', keys: ['Mod+PageUp'], run: () => stepTeam(-1) },
    { group: 'View', label: 'Command palette', keys: [...PALETTE_KEYS], run: () => openDialog({ name: 'palette' }) },
    { group: 'Help', label: 'Keyboard shortcuts', keys: ['Mod+/', '?'], run: () => openDialog({ name: 'shortcuts' }) },
  ]);
}
