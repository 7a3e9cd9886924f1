import type { Agent } from '../../core/agents/agent';
import type { Repair } from '../../core/routing/commands';
import { moveTo, withStep } from '../../core/routing/move';
import { type Staleness, staleness, timesRepaired } from '../../core/routing/stale';
import { answersTo } from '../../core/tasks/assignment';
import { labelOf, type Task } from '../../core/tasks/task';
import { keyPrefixOf } from '../../core/teams/settings';
import { SUPERVISOR } from '../../core/teams/team';
import type { Features } from '../features';
import type { Handler } from '../handler';
import { timestamp } from '../store/clock';
import { keepChecking } from '../teams/keep-checking';
import type { Team } from '../teams/team';

const LOCK = 'repair';
const MINUTE_MS = 60_000;
/** Each further offer may start an agent, which costs money. */
const MAX_REPAIRS = 2;

type Needs = Pick<Features, 'teams' | 'tasks' | 'agents' | 'alerts'>;

/** The repair pass: work that nobody is going to do goes back to its role, and a task that lacks a key gets one. */
export function repairStaleWork({ teams, tasks, agents, alerts }: Needs): Handler<'route.repair'> {
  const agentOn = (team: Team, { lockedBy, owner }: Task): Agent | undefined =>
    team.live.view.agents.get(lockedBy || owner);
  const examine = (team: Team, task: Task): Staleness | undefined =>
    staleness(task, team.settings.stages, agentOn(team, task));

  /** With nobody else of its role running, the task would start the agent that was stopped. */
  function wouldUndoStop(team: Team, { role = '' }: Task, agent: string): boolean {
    // By the runs, since an agent still shows as running for a moment after a stop has released its tasks.
    const { wasStopped, isResting } = agents.run(team, agent);
    const others = new Set(agents.running(team).flatMap(({ name }) => (name === agent ? [] : name)));
    const hasStandIn = team.config.members.some((one) => others.has(one.name) && answersTo(one, role));
    return wasStopped === true && !isResting && !hasStandIn;
  }

  /** Gives the time at which more will be due. */
  async function repairWhatIsDue(team: Team): Promise<number> {
    const waitMs = team.settings.stall_minutes * MINUTE_MS || Number.POSITIVE_INFINITY;
    await tasks.giveKeys(team, tasks.active(team));
    let nextAt = Number.POSITIVE_INFINITY;
    for (const task of tasks.active(team)) {
      const found = examine(team, task);
      const agent = found?.since ? agentOn(team, task) : undefined;
      if (!found || (agent && wouldUndoStop(team, task, agent.name))) continue;
      const dueAt = found.since && found.since + waitMs;
      if (dueAt > Date.now()) nextAt = Math.min(nextAt, dueAt);
      else if (!agent || timesRepaired(task) < MAX_REPAIRS) await mend(team, task, found);
      else {
        const summary = `${labelOf(task)} (${task.subject}) is not getting done. ${found.reason} It has been offered again ${MAX_REPAIRS} times.`;
        await alerts.raise(team, { id: `stale-${agent.terminalId}`, agents: [agent.name], summary });
      }
    }
    return nextAt;
  }

  async function repairAll(team: Team): Promise<Repair[]> {
    await tasks.giveKeys(team, tasks.all(team));
    const repairs: Repair[] = [];
    for (const task of tasks.active(team)) {
      const found = examine(team, task);
      if (found && (await mend(team, task, found)))
        repairs.push({ id: task.id, key: task.key, subject: task.subject, reason: found.reason });
    }
    return repairs;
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
  keepChecking(teams, LOCK, usesProcess, repairWhatIsDue);

  return ({ team: name }) => {
    const team = teams.find(name);
    return team.locks.run(LOCK, () => repairAll(team));
  };
}
