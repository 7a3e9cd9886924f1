import { shortId } from '../../core/ids';
import { compareText } from '../../core/text';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';

export function scheduleHandlers({
  teams,
  schedules,
}: Pick<Features, 'teams' | 'schedules'>): GroupHandlers<'schedule'> {
  return {
    'schedule.list': ({ team }) =>
      Promise.all(
        schedules
          .all(teams.find(team))
          .sort((a, b) => compareText(a.subject, b.subject))
          .map((schedule) => schedules.describe(schedule)),
      ),

    'schedule.add': async ({ team, timezone = new Intl.DateTimeFormat().resolvedOptions().timeZone, ...fields }) =>
      schedules.describe(await schedules.put(teams.find(team), shortId(), { ...fields, timezone })),

    'schedule.switch': async ({ team: name, id, isOn }) => {
      const team = teams.find(name);
      const schedule = schedules.get(team, id);
      return schedules.describe(
        schedule.isOn === isOn ? schedule : await schedules.put(team, id, { ...schedule, isOn }),
      );
    },

    'schedule.remove': ({ team, id }) => schedules.remove(teams.find(team), id),
  };
}
