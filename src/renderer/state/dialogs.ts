import { create } from 'zustand';
import type { Task } from '../../core/tasks/task';

export type DialogRequest =
  | { name: 'new-team'; template?: string; repo?: string }
  | { name: 'team-settings' }
  | { name: 'land'; team: string }
  | { name: 'clean-up'; team: string; agent?: string }
  | { name: 'removed' }
  | { name: 'palette' }
  | { name: 'shortcuts' }
  | { name: 'arrangement' }
  | { name: 'new-task'; team: string; parent?: string; follows?: string }
  | { name: 'delete-task'; team: string; tasks: Task[] }
  | { name: 'snapshots'; team: string }
  | { name: 'staff'; team: string }
  | { name: 'kickoff'; team: string }
  | { name: 'report'; team: string; task?: string }
  | { name: 'add-agent'; team: string }
  | { name: 'import' | 'memory' | 'schedules'; team: string }
  | { name: 'add-project' }
  | { name: 'needs-you'; approvalId?: string };

/** At most one dialog is open, and only ever because the person asked for it. */
export const useDialog = create<{ dialog?: DialogRequest }>(() => ({}));

export const openDialog = (dialog: DialogRequest): void => useDialog.setState({ dialog });
export const closeDialog = (): void => useDialog.setState({ dialog: undefined });

/** For work that ends later: closes the dialog that is open now, but not one that has taken its place by then. */
export function useCloseThisDialog(): () => void {
  const opened = useDialog(({ dialog }) => dialog);
  return () => {
    if (useDialog.getState().dialog === opened) closeDialog();
  };
}
