import { isPending } from '../../core/approvals/approval';
import { budgetLevel } from '../../core/costs/cost';
import { messageOf } from '../../core/failure';
import { longId } from '../../core/ids';
import { type Message, mailKey } from '../../core/mail/message';
import { isHandedIn } from '../../core/merging/work';
import { type Seat, staffingMoves, type Vacancy } from '../../core/staffing/moves';
import { isOnDemand, type Roster, roleOf } from '../../core/staffing/roster';
import { findMember, inboxOf } from '../../core/teams/team';
import type { TemplateAgent } from '../../core/templates/template';
import type { Run } from '../agents/run';
import type { Features } from '../features';
import { keepChecking } from '../teams/keep-checking';
import type { Team } from '../teams/team';

export const STAFFING_LOCK = 'staffing';

type Needs = Pick<
  Features,
  'teams' | 'tasks' | 'agents' | 'mail' | 'delivery' | 'declines' | 'rosters' | 'roleStarter' | 'alerts' | 'approvals'
>;

/** Starts a role's agents when there is work or mail for them, and stops them when they have been idle long enough. */
export function staffOnDemand(needs: Needs): void {
  const { teams, tasks, agents, mail, delivery, declines, rosters, roleStarter, alerts, approvals } = needs;
  /** When each agent that waits in `inbox receive --wait` was first seen there, as its state does not show that. */
  const waitingSince = teams.attach(async () => new Map<string, string>());
  /** The agents that have finished a task in their present run. */
  const productive = teams.attach(async () => new Set<string>());
  /** The alert about a role that could not be started. Approving it, or changing the roster, makes it try again. */
  const failures = teams.attach(async () => new WeakMap<TemplateAgent, string>());

  function seatFor(team: Team, run: Run, asking: Set<string>): Seat {
    const { name, user, exit } = run;
    const member = findMember(team.config, name, user);
    const who = { name, agentType: member?.agentType ?? '', seatOf: member?.seatOf, delegates: member === team.leader };
    if (exit) return { ...who, standing: standingAfterExit(run), since: exit.at };
    const { state, since } = agents.get(team, name);
    const isIdle = delivery.isAvailable(team, name) && !asking.has(name);
    const waits = waitingSince(team);
    if (!isIdle || state === 'idle') waits.delete(name);
    else if (!waits.has(name)) waits.set(name, new Date().toISOString());
    return { ...who, standing: isIdle ? 'idle' : 'busy', since: waits.get(name) ?? since };
  }

  /** Mail that an agent was told of and left unread would otherwise start it again and again. */
  function untoldMail(team: Team, name: string, user: string): Message | undefined {
    const told = team.live.view.receipts.get(name) ?? [];
    return mail
      .unread(team, inboxOf({ name, user }))
      .findLast((message) => message.type !== 'broadcast' && !told.includes(mailKey(message)));
  }

  /** A team that the person has paused or stopped, or whose budget is spent, gets nobody new. */
  function isHalted(team: Team): boolean {
    const leader = agents.lookUpRun(team, team.leader.name);
    const witnesses = leader && !leader.exit ? [leader] : agents.all(team);
    const spent = team.live.view.cost.get(team.name)?.spending.cents ?? 0;
    return (
      witnesses.some(({ isSuspended, pause }) => isSuspended || pause) ||
      budgetLevel(spent, team.config.budgetCents) === 'spent'
    );
  }

  async function start(team: Team, roster: Roster, { role, name }: Vacancy): Promise<void> {
    productive(team).delete(name);
    try {
      await roleStarter.start(team, roster, role, { name });
    } catch (error) {
      // Its team was stopped, which is no failure of the role.
      if (agents.lookUpRun(team, name)?.isSuspended) return;
      const id = longId();
      failures(team).set(role, id);
      await alerts.raise(team, { id, agents: [name], summary: `${name} could not be started. ${messageOf(error)}` });
    }
  }

  async function rest(team: Team, name: string): Promise<void> {
    await agents.amend(team, name, { isResting: true });
    await agents.processes.stop(team, name);
  }

  async function staff(team: Team): Promise<number | undefined> {
    const roster = rosters.lookUp(team);
    if (!roster || isHalted(team)) return undefined;
    const asking = new Set(
      [...team.live.view.approvals.values()].filter(isPending).map(({ requestedBy }) => requestedBy),
    );
    const moves = staffingMoves({
      roles: roster.roles,
      seats: agents.all(team).map((run) => seatFor(team, run, asking)),
      tasks: tasks.active(team),
      mailedAt: (name) => untoldMail(team, name, roster.user)?.timestamp,
      hasDeclined: declines.of(team),
      room: team.settings.max_agents - agents.running(team).length,
      gpuCount: team.settings.gpus.length,
      now: Date.now(),
    });
    await Promise.all(moves.rest.map((name) => rest(team, name)));
    const hasFailed = ({ role }: Vacancy): boolean =>
      (approvals.lookUp(team, failures(team).get(role) ?? '')?.state ?? 'approved') !== 'approved';
    await Promise.all(moves.start.filter((one) => !hasFailed(one)).map((one) => start(team, roster, one)));
    return moves.nextAt;
  }

  const check = keepChecking(teams, STAFFING_LOCK, (team) => rosters.lookUp(team) !== undefined, staff);
  delivery.becameAvailable.on(check);

  tasks.changed.on((team, task, previous) => {
    const isFinished = task && (task.status === 'completed' || isHandedIn(task) || task.stage !== previous?.stage);
    const agent = previous?.lockedBy || previous?.owner;
    if (!isFinished || !agent) return;
    productive(team).add(agent);
    // The next task goes to a new agent, which starts from what is best by then.
    if (roleOf(rosters.lookUp(team)?.roles ?? [], agent)?.from === 'best') declines.retire(team, agent);
  });
  // One that does a task and then exits, as a CLI without a terminal does, has not given up.
  agents.ended.add((team, { name, wasStopped }, { exitCode }) => {
    const role = roleOf(rosters.lookUp(team)?.roles ?? [], name);
    const isDone = productive(team).delete(name) && exitCode === 0 && !wasStopped;
    return isDone && role && isOnDemand(role) && agents.amend(team, name, { isResting: true });
  });
  // A start that was under way while the team was being stopped.
  teams.stopping.add(
    (team) => rosters.lookUp(team) && team.locks.run(STAFFING_LOCK, () => agents.processes.stopAll(team)),
  );
}

function standingAfterExit({ exit, isResting, isSuspended, wasStopped, resumesAt, pause }: Run): Seat['standing'] {
  if (isSuspended || resumesAt || pause) return 'out';
  if (isResting) return 'resting';
  return wasStopped || exit?.exitCode === 0 ? 'left' : 'out';
}
