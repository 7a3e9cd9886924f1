import { Failure, messageOf } from '../../core/failure';
import {
  type Schedule,
  type ScheduleFields,
  type ScheduleListing,
  scheduleSchema,
} from '../../core/schedules/schedule';
import { notFound } from '../../core/suggest';
import { Alarm } from '../async/alarm';
import type { Features } from '../features';
import { jsonFiles, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';

const RETRY_MS = 60_000;

/** Only a team that has a schedule pays for the cron library. */
const calendar = (): Promise<typeof import('../../core/schedules/occurrences')> =>
  import('../../core/schedules/occurrences');

/** Makes a task for each occurrence of each schedule, once. */
export class Schedules {
  readonly #state: (team: Team) => { folder: RecordFolder<Schedule>; alarm: Alarm };

  /** The teams with a review that has yet to begin, which will see any further change too. */
  readonly #awaitingReview = new WeakSet<Team>();

  constructor(private readonly needs: Pick<Features, 'teams' | 'tasks'>) {
    this.#state = needs.teams.attach(async (team) => ({
      alarm: new Alarm(() => this.#review(team)),
      folder: await team.openFolder({
        path: team.sidePath('schedules'),
        naming: jsonFiles(),
        schema: scheduleSchema,
        identify: (schedule, id) => ({ ...schedule, id }),
        onChange: () => team.isLoaded && this.#review(team),
      }),
    }));
    needs.teams.opened.on((team) => this.#review(team));
  }

  /** There is a reason to keep running with no agent and no client. */
  get areAnyOn(): boolean {
    return this.needs.teams.all().some((team) => this.all(team).some(({ isOn }) => isOn));
  }

  all(team: Team): Schedule[] {
    return [...this.#state(team).folder.records.values()];
  }

  lookUp(team: Team, id: string): Schedule | undefined {
    return this.#state(team).folder.get(id);
  }

  get(team: Team, id: string): Schedule {
    const schedule = this.lookUp(team, id);
    if (!schedule) throw notFound('schedule', id, this.#state(team).folder.records.keys());
    return schedule;
  }

  /** It counts from now. */
  async put(team: Team, id: string, fields: ScheduleFields): Promise<Schedule> {
    const schedule = { ...fields, id, since: new Date().toISOString() };
    if (!(await calendar()).nextOccurrence(schedule) && schedule.isOn)
      throw new Failure('invalid', `"${schedule.cron}" names no time that is still to come.`);
    return this.#state(team).folder.put(id, schedule);
  }

  async remove(team: Team, id: string): Promise<Schedule> {
    const schedule = this.get(team, id);
    await this.#state(team).folder.remove(id);
    return schedule;
  }

  async describe(schedule: Schedule): Promise<ScheduleListing> {
    try {
      const next = (await calendar()).nextOccurrence(schedule);
      return { ...schedule, nextAt: schedule.isOn ? next?.toISOString() : undefined };
    } catch (error) {
      return { ...schedule, problem: messageOf(error) };
    }
  }

  /** Makes what is due, and sets the alarm for what is next. */
  #review(team: Team): void {
    if (this.#awaitingReview.has(team)) return;
    this.#awaitingReview.add(team);
    const { folder, alarm } = this.#state(team);
    const review = async (): Promise<void> => {
      this.#awaitingReview.delete(team);
      let wakeAt = Number.POSITIVE_INFINITY;
      for (const schedule of folder.records.values()) {
        if (!schedule.isOn) continue;
        const { nextAt } = await this.describe(schedule);
        if (!nextAt || team.isClosed) continue;
        const at = Date.parse(nextAt);
        const isDue = at <= Date.now();
        if (isDue) await this.#occur(team, schedule, nextAt).catch(console.error);
        wakeAt = Math.min(wakeAt, isDue ? Date.now() + RETRY_MS : at);
      }
      alarm.set(wakeAt);
    };
    team.react(() => team.locks.run('schedules', review));
  }

  /** The task names its occurrence, so a crash between the two writes does not double it. Missed ones become one. */
  async #occur(team: Team, schedule: Schedule, occurrence: string): Promise<void> {
    const { tasks } = this.needs;
    const { id, description, owner, role, priority, timezone } = schedule;
    if (!tasks.all(team).some(({ metadata }) => metadata.schedule === id && metadata.occurrence === occurrence)) {
      const subject = `${schedule.subject} (${(await calendar()).wallClock(new Date(occurrence), timezone)})`;
      const metadata = { schedule: id, occurrence };
      await tasks.create(team, { subject, description, owner, role, priority, metadata, blocks: [], blockedBy: [] });
    }
    const since = new Date(Math.max(Date.now(), Date.parse(occurrence))).toISOString();
    await this.#state(team).folder.update(id, (current) => current && { ...current, since });
  }
}
