import { create } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { TeamView } from '../../core/live/view';
import { call } from '../connection';
import { closeDialog } from '../state/dialogs';
import { currentTeam, openTab, selectedAgent, useNavigation } from '../state/navigation';
import { prefer, usePreferences } from '../state/preferences';
import { membersOf, useTeamView } from '../state/team-view';
import { showFailure } from '../state/toasts';

/** What the person is doing with the open team's terminals. Each is known by its agent's or its shell's name. */
interface TerminalState {
  /** The one that was last used or selected: large in the focus layout, shown in the dock, and what commands act on. */
  active?: string;
  /** Takes the keyboard as soon as it is shown. */
  wantsFocus?: string;
  isMaximised?: boolean;
  searched?: string;
  /** While this is set, what is typed into one of these goes to them all. */
  linked?: string[];
}

export const useTerminals = create<TerminalState>(() => ({}));

useNavigation.subscribe(({ team, selection }, before) => {
  if (team !== before.team) useTerminals.setState({}, true);
  const agent = selection !== before.selection && selectedAgent(useTeamView.getState(), selection);
  if (agent) useTerminals.setState({ active: agent });
});

export const focusTerminal = (name: string): void => useTerminals.setState({ active: name, wantsFocus: name });

export function goToTerminal(name: string): void {
  closeDialog();
  openTab('terminals');
  focusTerminal(name);
}

/** Agents in the team's order, each followed by its shells. */
function terminalNames(view: TeamView): string[] {
  const shells = [...view.shells.values()];
  const owners = new Set([
    ...membersOf(view).map(({ name }) => name),
    ...view.agents.keys(),
    ...shells.map(({ agent }) => agent),
  ]);
  return [...owners].flatMap((owner) => [
    ...(view.agents.has(owner) ? [owner] : []),
    ...shells.filter(({ agent }) => agent === owner).map(({ name }) => name),
  ]);
}

export const useTerminalNames = (): string[] => useTeamView(useShallow(terminalNames));

export const activeAmong = (names: string[], active: string | undefined): string | undefined =>
  names.find((name) => name === active) ?? names[0];

/** Shows a terminal without leaving the view, and gives it the keyboard. */
export function revealTerminal(name: string): void {
  if (useNavigation.getState().tab !== 'terminals') prefer({ isDockOpen: true });
  focusTerminal(name);
}

export function toggleDock(): void {
  const name = activeAmong(terminalNames(useTeamView.getState()), useTerminals.getState().active);
  const isDockOpen = !usePreferences.getState().isDockOpen;
  prefer({ isDockOpen });
  if (isDockOpen && name) focusTerminal(name);
}

export function openShell(agent: string): void {
  call('shell.open', { team: currentTeam(), agent }).then(({ name }) => revealTerminal(name), showFailure);
}

export function toggleLinked(name: string): void {
  useTerminals.setState(({ linked = [] }) => ({
    linked: linked.includes(name) ? linked.filter((other) => other !== name) : [...linked, name],
  }));
}
