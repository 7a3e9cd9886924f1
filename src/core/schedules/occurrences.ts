import { Cron } from 'croner';
import { Failure, messageOf } from '../failure';
import type { Schedule } from './schedule';

/** The first occurrence after `since`. Fails, in plain words, on a wrong pattern or time zone. */
export function nextOccurrence({
  cron,
  timezone,
  since,
}: Pick<Schedule, 'cron' | 'timezone' | 'since'>): Date | undefined {
  try {
    new Intl.DateTimeFormat('en', { timeZone: timezone });
  } catch {
    throw new Failure('invalid', `"${timezone}" is not a time zone. Name one such as Europe/Berlin or UTC.`);
  }
  try {
    return new Cron(cron, { timezone }).nextRun(new Date(since)) ?? undefined;
  } catch (error) {
    const reason = messageOf(error).replace(/^Cron\w+: /, '');
    throw new Failure('invalid', `"${cron}" is not a cron pattern such as "0 9 * * MON-FRI": ${reason}`);
  }
}

/** As a clock in that zone shows it, such as `2027-03-14 09:00`. */
export const wallClock = (moment: Date, timeZone: string): string =>
  moment.toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
