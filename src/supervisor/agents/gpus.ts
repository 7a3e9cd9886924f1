import { Failure } from '../../core/failure';
import type { Team } from '../teams/team';
import type { Agents } from './agents';

/** The ids that agents are being started on, and that no run records yet. */
const starting = new WeakMap<Team, Set<string>>();

/** Starts an agent on a GPU that no other has, or will have when it comes back. It keeps its last one if it can. */
export async function onFreeGpu<Started>(
  agents: Agents,
  team: Team,
  agent: string,
  start: (gpu: string) => Promise<Started>,
): Promise<Started> {
  const reserved = starting.getOrInsert(team, new Set());
  const holders = agents
    .all(team)
    .filter((run) => run.name !== agent && (!run.exit || run.isSuspended || run.resumesAt));
  const free = team.settings.gpus.filter((id) => !reserved.has(id) && !holders.some((run) => run.gpu === id));
  const gpu = free.find((id) => id === agents.lookUpRun(team, agent)?.gpu) ?? free[0];
  if (!gpu) throw new Failure('limit', `No GPU is free. Stop an agent, or add one to the team's "gpus" setting.`);
  reserved.add(gpu);
  return start(gpu).finally(() => reserved.delete(gpu));
}
