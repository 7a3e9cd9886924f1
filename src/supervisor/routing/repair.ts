import type { Repair } from '../../core/routing/commands';
import { moveTo, withStep } from '../../core/routing/move';
import { type Staleness, staleness } from '../../core/routing/stale';
import type { Task } from '../../core/tasks/task';
import { keyPrefixOf } from '../../core/teams/settings';
import { SUPERVISOR } from '../../core/teams/team';
import type { Features } from '../features';
import type { Handler } from '../handler';
import { timestamp } from '../store/clock';
import { keepChecking } from '../teams/keep-checking';
import type { Team } from '../teams/team';

const LOCK = 'repair';
const MINUTE_MS = 60_000;

/** The repair pass: work that nobody is going to do goes back to its role, and a task that lacks a key gets one. */
export function repairStaleWork({ teams, tasks }: Pick<Features, 'teams' | 'tasks'>): Handler<'route.repair'> {
  async function repair(team: Team, among: Task[], waitMs: number): Promise<{ repairs: Repair[]; nextAt: number }> {
    const { stages } = team.settings;
    const examine = (task: Task): Staleness | undefined =>
      staleness(task, stages, team.live.view.agents.get(task.lockedBy || task.owner));
    await tasks.giveKeys(team, among);
    const repairs: Repair[] = [];
    let nextAt = Number.POSITIVE_INFINITY;
    for (const task of tasks.active(team)) {
      const found = examine(task);
      if (!found) continue;
      const dueAt = found.since && found.since + waitMs;
      if (dueAt > Date.now()) nextAt = Math.min(nextAt, dueAt);
      else if (await mend(team, task, found))
        repairs.push({ id: task.id, key: task.key, subject: task.subject, reason: found.reason });
    }
    return { repairs, nextAt };
  }

  /** False if the task has changed meanwhile. */
  async function mend(team: Team, seen: Task, { reason, to }: Staleness): Promise<boolean> {
    if (!team.live.view.tasks.has(seen.id)) return false;
    const step = {
      stage: seen.stage,
      by: SUPERVISOR,
      outcome: 'repaired',
      to: to.stage,
      note: reason,
      at: timestamp(),
    } as const;
    const mended = await tasks.change(team, seen.id, (task) =>
      task.updatedAt === seen.updatedAt ? moveTo(withStep(task, step), to) : task,
    );
    return mended.steps?.at(-1) === step;
  }

  const usesProcess = (team: Team): boolean =>
    team.live.view.roster.size > 0 || keyPrefixOf(team.name, team.settings) !== undefined;
  keepChecking(teams, LOCK, usesProcess, async (team) => {
    const waitMs = team.settings.stall_minutes * MINUTE_MS || Number.POSITIVE_INFINITY;
    return (await repair(team, tasks.active(team), waitMs)).nextAt;
  });

  return async ({ team: name }) => {
    const team = teams.find(name);
    return (await team.locks.run(LOCK, () => repair(team, tasks.all(team), 0))).repairs;
  };
}
