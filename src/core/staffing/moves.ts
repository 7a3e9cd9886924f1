import { assignments, type Candidate, type HasDeclined } from '../tasks/assignment';
import type { Task } from '../tasks/task';
import type { TemplateAgent } from '../templates/template';
import { isOnDemand, limitsOf, roleOf, seatName, takesAnyTask } from './roster';

const MINUTE_MS = 60_000;

/** An agent that has run. */
export interface Seat extends Candidate {
  /**
   * `resting` left for lack of work, and any work brings it back. `left` was stopped or gave up, so only work that is
   * newer than that does, or it would come and go for ever. `out` has crashed or is suspended, and is the person's.
   */
  standing: 'busy' | 'idle' | 'resting' | 'left' | 'out';
  since: string;
}

export interface Situation {
  roles: TemplateAgent[];
  seats: Seat[];
  /** Those that are ready or under way. */
  tasks: Task[];
  /** When the latest unread message for this agent alone was sent. */
  mailedAt(agent: string): string | undefined;
  hasDeclined: HasDeclined;
  /** How many more agents may run. */
  room: number;
  gpuCount: number;
  now: number;
}

export interface Vacancy extends Candidate {
  role: TemplateAgent;
  /** Only work that is newer than this fills it. */
  after: string;
}

export interface Moves {
  start: Vacancy[];
  rest: string[];
  /** When an idle time next runs out. */
  nextAt: number;
}

const isPresent = ({ standing }: Seat): boolean => standing === 'busy' || standing === 'idle';

/** Who is to start and who to stop, so that each role has the agents that its ready work needs, within its limits. */
export function staffingMoves(situation: Situation): Moves {
  const { roles, seats, tasks, mailedAt, hasDeclined } = situation;
  const pools = roles.filter(isOnDemand).map((role) => poolOf(role, situation));
  const vacancies = pools.flatMap((pool) => pool.vacancies);
  const afterOf = new Map(vacancies.map(({ name, after }) => [name, after]));
  const isTooOld = (task: Task, agent: string): boolean => task.updatedAt < (afterOf.get(agent) ?? '');

  // As if every vacancy were filled: those who are there come first, so a vacancy gets only what they cannot take.
  const candidates = [...seats.filter(isPresent), ...vacancies];
  const pairs = assignments(tasks, candidates, (task, agent) => hasDeclined(task, agent) || isTooOld(task, agent));
  const hasWork = new Set([
    ...pairs.map(([, agent]) => agent),
    ...tasks.filter((task) => task.status === 'pending' && !isTooOld(task, task.owner)).map(({ owner }) => owner),
  ]);
  const isWanted = ({ name, after }: Vacancy): boolean => hasWork.has(name) || (mailedAt(name) ?? '') > after;
  for (const { lockedBy } of tasks) if (!afterOf.has(lockedBy)) hasWork.add(lockedBy);

  const moves: Moves = { start: [], rest: [], nextAt: Number.POSITIVE_INFINITY };
  for (const { role, present, vacancies: own, free } of pools) {
    const { min, idle } = limitsOf(role);
    const wanted = own.filter(isWanted);
    const spare = own.filter((vacancy) => !isWanted(vacancy) && vacancy.after === '');
    const shortfall = Math.max(0, min - present.length - wanted.length);
    moves.start.push(...[...wanted, ...spare.slice(0, shortfall)].slice(0, free));

    const unneeded = present.filter(({ name, standing }) => standing === 'idle' && !hasWork.has(name));
    for (const { name, since } of unneeded.toReversed().slice(0, Math.max(0, present.length - min))) {
      const at = Date.parse(since) + idle * MINUTE_MS;
      if (at <= situation.now) moves.rest.push(name);
      else moves.nextAt = Math.min(moves.nextAt, at);
    }
  }
  return { ...moves, start: moves.start.slice(0, Math.max(0, situation.room)) };
}

interface Pool {
  role: TemplateAgent;
  present: Seat[];
  vacancies: Vacancy[];
  /** How many of the vacancies may be filled. */
  free: number;
}

function poolOf(role: TemplateAgent, { roles, seats, gpuCount }: Situation): Pool {
  const own = new Map(seats.filter(({ name }) => roleOf(roles, name) === role).map((seat) => [seat.name, seat]));
  const taken = [...own.values()].filter((seat) => isPresent(seat) || seat.standing === 'out');
  const free = Math.max(0, Math.min(limitsOf(role).max, role.gpu ? gpuCount : Number.POSITIVE_INFINITY) - taken.length);
  const departures = [...own.values()].filter(({ standing }) => standing === 'left').map(({ since }) => since);
  const after = departures.sort().at(-1) ?? '';

  const returning = [...own.values()]
    .filter((seat) => !taken.includes(seat))
    .map(({ name }) => name)
    .sort();
  const fresh: string[] = [];
  for (let number = 1; fresh.length < free; number++) {
    const name = seatName(role, number);
    if (!own.has(name) && roleOf(roles, name) === role) fresh.push(name);
  }
  // An agent that comes back has its old worktree, which is of no use to a role that starts from the best result.
  const names = role.from === 'best' ? [...fresh, ...returning] : [...returning, ...fresh];
  const each = { agentType: role.type, seatOf: role.name, delegates: !takesAnyTask(role), role, after };
  const vacancies = free > 0 ? names.map((name) => ({ ...each, name })) : [];
  return { role, present: taken.filter(isPresent), vacancies, free };
}
