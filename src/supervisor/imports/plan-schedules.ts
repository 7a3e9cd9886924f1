import pLimit from 'p-limit';
import type { ImportItem } from '../../core/imports/commands';
import { recognise } from '../../core/imports/recognise';
import type { ScheduleFields } from '../../core/schedules/schedule';
import { answersTo } from '../../core/tasks/assignment';
import type { Schedules } from '../schedules/schedules';
import type { Team } from '../teams/team';
import type { Source } from './read-source';
import { freeId, type Step } from './step';

const PARALLEL_WRITES = 16;
const clocks = ['UTC', undefined].map((timeZone) => new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone }));

/** They come in switched off, and one that has changed is switched off again. */
export function planSchedules(schedules: Schedules, team: Team, sources: Source[]): Step {
  const writes = new Map<string, ScheduleFields>();
  const taken = new Set(schedules.all(team).map(({ id }) => id));
  const items = sources.flatMap(({ schedules: read, source, file, remarks }) => {
    if (!read) return [];
    const lines = read.map((one) => ({ ...one, ref: `${one.minute} ${one.hour} * * *` }));
    const inFile = new Set(lines.map(({ ref, subject }) => `${ref} UTC ${subject}`));
    // One that says just what a line says stands for that line, wherever it came from.
    const earlier = schedules
      .all(team)
      .filter((one) => (one.source ? one.source === source : inFile.has(`${one.cron} ${one.timezone} ${one.subject}`)))
      .map((one) => ({ ...one, ref: one.cron }));
    const { pairs, gone } = recognise(lines, earlier);
    for (const { subject } of gone)
      remarks.push({ line: 1, message: `"${subject}" is no longer in the file, and stays among the schedules.` });

    return lines.map((one): ImportItem => {
      const { line, subject, role, hour, minute, ref: cron } = one;
      const hasRole = team.config.members.some((member) => answersTo(member, role));
      const who = hasRole ? { role, owner: '' } : { role: undefined, owner: team.leader.name };
      const present = pairs.get(one);
      const id = present?.id ?? freeId(`${source}#${subject}`, taken);
      const isSame = present?.cron === cron && present.subject === subject && present.role === who.role;
      const fields = { subject, description: '', priority: 'medium', cron, timezone: 'UTC', isOn: false } as const;
      if (!isSame) writes.set(id, { ...fields, ...who, source });
      const [utc, local] = clocks.map((clock) => clock.format(new Date().setUTCHours(hour, minute)));
      const detail = `Daily at ${utc} UTC (${local} here) · ${who.role ?? who.owner} · ${isSame && present.isOn ? 'on' : 'off'}`;
      const change = isSame ? 'same' : present ? 'changed' : 'new';
      return { kind: 'schedule', key: id, file, line, title: subject, detail, change };
    });
  });
  return { items, apply: () => pLimit(PARALLEL_WRITES).map(writes, ([id, fields]) => schedules.put(team, id, fields)) };
}
