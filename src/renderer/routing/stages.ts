import type { RouteStage } from '../../core/routing/stage';
import type { Task } from '../../core/tasks/task';
import { plural } from '../../core/text';
import { call } from '../connection';
import { currentTeam } from '../state/navigation';
import { infoOf, useTeamView } from '../state/team-view';
import { showFailure, showToast } from '../state/toasts';

const NO_STAGES: RouteStage[] = [];

export const useStages = (): RouteStage[] => useTeamView((view) => infoOf(view)?.settings.stages ?? NO_STAGES);

export function moveToStage(tasks: Task[], next: string): void {
  call('route.triage', { team: currentTeam(), ids: tasks.map(({ id }) => id), next }).catch(showFailure);
}

export function repairStaleWork(): void {
  call('route.repair', { team: currentTeam() }).then(({ length }) => {
    showToast({
      message: length > 0 ? `Picked up ${plural(length, 'stale task')}.` : 'No work is stale.',
      isDone: true,
    });
  }, showFailure);
}
