import type { LandingPreview } from '../../core/merging/commands';
import { countTasks } from '../../core/tasks/task';
import { useTeamView } from '../state/team-view';
import { type Query, useQuery } from '../ui/use-query';

/** What landing would do, asked again after each landing and each completed task. */
export function useLandingPreview(team: string): Query<LandingPreview> {
  const landed = useTeamView((view) => view.landing.get(team)?.after);
  const completed = useTeamView(({ tasks }) => countTasks(tasks.values()).completed);
  return useQuery('land.preview', { team }, `${landed} ${completed}`);
}
