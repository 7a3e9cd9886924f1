import { create } from 'zustand';
import { call } from '../connection';
import { usePreferences } from '../state/preferences';
import { isOnSharedServer } from '../state/shared-server';
import { useTeams } from '../state/teams';

/** Not one of the dialogs: it opens over them, so that Cancel returns to what was being typed. */
export const useQuitting = create(() => ({ isAsking: false }));

const runningTeams = (): string[] =>
  (useTeams.getState().teams ?? []).filter(({ runningAgents }) => runningAgents > 0).map(({ name }) => name);

/** The person has closed the window. */
export function beginQuit(): void {
  // The teams of a shared server are not this window's to stop.
  if (isOnSharedServer() || runningTeams().length === 0 || usePreferences.getState().onQuit === 'leave')
    void quit('leave');
  else useQuitting.setState({ isAsking: true });
}

/** Teams that are stopped this way offer Resume at the next start. */
export async function quit(agents: 'leave' | 'stop'): Promise<void> {
  if (agents === 'stop') await Promise.all(runningTeams().map((team) => call('team.stop', { team })));
  await call('desktop.quit', {});
}
