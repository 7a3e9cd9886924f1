import { Failure } from '../../core/failure';
import type { Worker } from './ledger';

export interface Candidate extends Pick<Worker, 'name' | 'roles' | 'capacity' | 'isDraining'> {
  isReachable: boolean;
  /** How many of its berths other agents have. */
  taken: number;
}

/** The agent's last worker if that will do, since its conversation and its builds are there; else the emptiest. */
export function chooseWorker(workers: Candidate[], roles: string[], last?: string): string {
  const able = workers.filter((worker) => !obstacleOf(worker, roles));
  const [emptiest] = able.toSorted((a, b) => a.taken / a.capacity - b.taken / b.capacity);
  const chosen = able.find(({ name }) => name === last) ?? emptiest;
  if (chosen) return chosen.name;
  const reasons = workers.map((worker) => `${worker.name} ${obstacleOf(worker, roles)}`);
  const cause = reasons.join('; ') || 'none has joined. Invite one with "clawteam machine invite"';
  throw new Failure('limit', `No worker can take ${roles[0]}: ${cause}.`);
}

function obstacleOf(worker: Candidate, wanted: string[]): string | undefined {
  const offered = worker.roles.map((role) => role.toLowerCase());
  if (offered.length > 0 && !wanted.some((role) => offered.includes(role.toLowerCase())))
    return `takes only ${worker.roles.join(', ')}`;
  if (!worker.isReachable) return 'is unreachable';
  if (worker.isDraining) return 'is draining';
  return worker.taken >= worker.capacity ? `is full, with ${worker.taken} of ${worker.capacity}` : undefined;
}
