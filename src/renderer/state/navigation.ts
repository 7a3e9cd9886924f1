import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { TeamView } from '../../core/live/view';
import { closeSettings } from '../settings/state';
import { useTeamView } from './team-view';

export type TabName = 'overview' | 'board' | 'graph' | 'terminals' | 'inbox' | 'changes' | 'activity';
export type PageName = 'machines' | 'projects' | 'templates';

/** A task by id, or a member by name. Every view marks it, and the inspector shows it. */
export interface Selection {
  kind: 'task' | 'agent';
  id: string;
}

interface Navigation {
  team?: string;
  /** Shown in place of the team. */
  page?: PageName;
  tab: TabName;
  selection?: Selection;
}

/** A supervisor that is closing lists no teams, which must not change where the window opens next time. */
let lastTeam: string | undefined;

export const useNavigation = create<Navigation>()(
  persist((): Navigation => ({ tab: 'overview' }), {
    name: 'navigation',
    partialize: ({ team, tab }) => {
      lastTeam = team ?? lastTeam;
      return { team: lastTeam, tab };
    },
  }),
);

export function openTeam(team: string | undefined): void {
  openPage(undefined);
  switchTeam(team);
}

/** Changes the team behind whatever page is shown. */
export function switchTeam(team: string | undefined): void {
  if (team !== currentTeam()) useNavigation.setState({ team, selection: undefined });
}

export function openPage(page: PageName | undefined): void {
  closeSettings();
  useNavigation.setState({ page });
}

export function openTab(tab: TabName): void {
  openPage(undefined);
  useNavigation.setState({ tab });
}

export const select = (kind: Selection['kind'], id: string): void =>
  void useNavigation.setState({ selection: { kind, id } });
export const clearSelection = (): void => void useNavigation.setState({ selection: undefined });

/** The team that the window shows, for use in event handlers. */
export const currentTeam = (): string => useNavigation.getState().team ?? '';

export const useTeamName = (): string => useNavigation(({ team }) => team ?? '');

export function useIsSelected(kind: Selection['kind'], id: string): boolean {
  return useNavigation(({ selection }) => selection?.kind === kind && selection.id === id);
}

/** The selected agent, or the one whose task is selected. */
export function selectedAgent({ tasks }: TeamView, selection: Selection | undefined): string | undefined {
  if (selection?.kind !== 'task') return selection?.id;
  const task = tasks.get(selection.id);
  return task?.lockedBy || task?.owner;
}

export function useSelectedAgent(): string | undefined {
  const selection = useNavigation((navigation) => navigation.selection);
  return useTeamView((view) => selectedAgent(view, selection));
}
