import { isDeepStrictEqual } from 'node:util';
import type { ImportItem } from '../../core/imports/commands';
import type { ScheduleFields } from '../../core/schedules/schedule';
import { notFound } from '../../core/suggest';
import { answersTo } from '../../core/tasks/assignment';
import type { ChosenSettings } from '../../core/teams/settings';
import type { Schedules } from '../schedules/schedules';
import type { Team } from '../teams/team';
import type { Source } from './read-source';
import { digestOf, type Step } from './step';

/** A setting that runs a command or loosens a check is left out unless it is named in `accept`. */
export function planSettings(team: Team, sources: Source[], accept: string[]): Step {
  const chosen: Record<string, unknown> = {};
  const current: Record<string, unknown> = team.settings;
  const items = sources.flatMap(({ settings = [], file }) =>
    settings.flatMap(({ line, choice, isRisky }) =>
      Object.entries(choice).map(([key, given]): ImportItem => {
        const before = current[key];
        const value = Array.isArray(before) ? [...new Set([...before, ...[given].flat()])] : given;
        const isSame = isDeepStrictEqual(value, before);
        const change = isSame ? 'same' : isRisky && !accept.includes(key) ? 'unaccepted' : 'changed';
        if (change === 'changed') chosen[key] = value;
        const detail = [given].flat().join('\n');
        return { kind: 'setting', key, file, line, title: key, detail, change, isRisky };
      }),
    ),
  );
  const keys = items.map(({ key }) => key);
  const stranger = accept.find((key) => !keys.includes(key));
  if (stranger !== undefined) throw notFound('imported setting', stranger, keys);
  return { items, apply: async () => Object.keys(chosen).length > 0 && team.choose(chosen as ChosenSettings) };
}

/** They come in switched off, and one that has changed is switched off again. */
export function planSchedules(schedules: Schedules, team: Team, sources: Source[]): Step {
  const writes = new Map<string, ScheduleFields>();
  const uses = new Map<string, number>();
  const items = sources.flatMap(({ schedules: read = [], source, file }) =>
    read.map(({ line, subject, role, hour, minute }): ImportItem => {
      const place = `${source}#${subject.normalize('NFKC')}`;
      uses.set(place, (uses.get(place) ?? 0) + 1);
      const id = digestOf([place, uses.get(place)], 8);
      const hasRole = team.config.members.some((member) => answersTo(member, role));
      const who = hasRole ? { role, owner: '' } : { role: undefined, owner: team.leader.name };
      const cron = `${minute} ${hour} * * *`;
      const present = schedules.lookUp(team, id);
      const change = !present ? 'new' : present.cron === cron && present.role === who.role ? 'same' : 'changed';
      if (change !== 'same')
        writes.set(id, { subject, description: '', priority: 'medium', ...who, cron, timezone: 'UTC', isOn: false });
      const time = new Date(new Date().setUTCHours(hour, minute));
      const clock = (timeZone?: string): string => time.toLocaleTimeString('en-GB', { timeStyle: 'short', timeZone });
      const state = change === 'same' && present?.isOn ? 'on' : 'off';
      const detail = `Daily at ${clock('UTC')} UTC (${clock()} here) · ${who.role ?? who.owner} · ${state}`;
      return { kind: 'schedule', key: id, file, line, title: subject, detail, change };
    }),
  );

  async function apply(): Promise<void> {
    for (const [id, fields] of writes) await schedules.put(team, id, fields);
  }
  return { items, apply };
}
