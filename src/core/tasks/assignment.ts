import { LIBRARIAN } from '../memory/memory';
import type { Member } from '../teams/team';
import { byPriority, isInHand, type Task } from './task';

type Names = Pick<Member, 'name' | 'agentType' | 'seatOf'>;

export interface Candidate extends Names {
  /** The leader of a team that has others to do the work. It takes only tasks that ask for it. */
  delegates: boolean;
}

export type HasDeclined = (task: Task, agent: string) => boolean;

/** Pairs ready tasks that have no owner with idle agents that have nothing to do, the most urgent task first. */
export function assignments(tasks: Task[], idle: Candidate[], hasDeclined: HasDeclined): [Task, string][] {
  const busy = new Set(
    tasks
      .filter((task) => task.status === 'pending' || isInHand(task) || task.question)
      .map(({ lockedBy, owner }) => lockedBy || owner),
  );
  const free = new Set(idle.filter(({ name }) => !busy.has(name)));
  const pairs: [Task, string][] = [];
  if (free.size === 0) return pairs;
  for (const task of tasks.filter(({ status, owner }) => status === 'pending' && !owner).sort(byPriority)) {
    const taker = [...free].find((agent) => fits(agent, task) && !hasDeclined(task, agent.name));
    if (!taker) continue;
    pairs.push([task, taker.name]);
    free.delete(taker);
    if (free.size === 0) break;
  }
  return pairs;
}

const fits = (agent: Candidate, { role }: Task): boolean =>
  role ? answersTo(agent, role) : !agent.delegates && !answersTo(agent, LIBRARIAN);

export function answersTo({ name, agentType, seatOf }: Names, role: string): boolean {
  return [agentType, name, seatOf].some((word) => word?.toLowerCase() === role.toLowerCase());
}
