import { type Entry, type EntryFilter, matchesFilter } from '../../core/activity/entry';
import { until } from '../async/until';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';

export function activityHandlers({
  teams,
  tasks,
  activity,
}: Pick<Features, 'teams' | 'tasks' | 'activity'>): GroupHandlers<'activity'> {
  const byId = (team: string, filter: EntryFilter): EntryFilter => ({
    ...filter,
    taskId: filter.taskId && tasks.idOf(teams.find(team), filter.taskId),
  });

  return {
    'activity.list': ({ team, limit, ...given }) => {
      const filter = byId(team, given);
      return activity.log(teams.find(team)).newest(limit, (entry) => matchesFilter(entry, filter));
    },

    'activity.follow': async ({ team: name, limit, ...given }, { signal, emit }) => {
      const filter = byId(name, given);
      const team = teams.find(name);
      const log = activity.log(team);
      const unsent: Entry[] = [];
      const unsubscribe = log.added.on((entry) => {
        // A client that has stopped reading must not cost more than it asked for.
        if (matchesFilter(entry, filter) && unsent.push(entry) > limit) unsent.shift();
      });
      try {
        const past = await log.newest(limit, (entry) => matchesFilter(entry, filter));
        const heard = new Set(unsent.map(({ at }) => at));
        await emit(past.filter(({ at }) => !heard.has(at)));
        await until({ signal: AbortSignal.any([signal, team.closing]), changes: log.added }, async () => {
          if (unsent.length > 0) await emit(unsent.splice(0));
        });
      } finally {
        unsubscribe();
      }
    },
  };
}
