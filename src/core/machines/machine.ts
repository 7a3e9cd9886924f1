import { z } from 'zod';

export const loadSchema = z.object({
  cpus: z.number(),
  /** The load average of the last minute. */
  busy: z.number(),
  memoryBytes: z.number(),
  freeBytes: z.number(),
});
export type Load = z.output<typeof loadSchema>;

/** A worker, or the container of one agent. */
export interface Machine {
  name: string;
  kind: 'worker' | 'docker' | 'kubernetes';
  state: 'starting' | 'ready' | 'draining' | 'unreachable';
  /** What a container is waiting for. */
  detail?: string;
  image?: string;
  /** With none, it takes any role. */
  roles: string[];
  capacity: number;
  /** Also those that have ended there and whose work is still to be fetched. */
  agents: { team: string; agent: string }[];
  load?: Load;
}

export interface Listening {
  /** What workers and people connect to. It holds the certificate's fingerprint, and nothing secret. */
  url: string;
  host: string;
  port: number;
}

export interface Invitation {
  id: string;
  expiresAt: string;
}

export interface Person {
  name: string;
  addedAt: string;
}

export interface Fleet {
  listening?: Listening;
  machines: Machine[];
  invitations: Invitation[];
  people: Person[];
  /** The latest first. They are kept for as long as the supervisor runs. */
  failures: { at: string; cause: string }[];
}

const gigabytes = (bytes: number): string => (bytes / 2 ** 30).toFixed(1);

export function describeLoad({ cpus, busy, memoryBytes, freeBytes }: Load): string {
  return `load ${busy.toFixed(1)} on ${cpus} cores, ${gigabytes(memoryBytes - freeBytes)} of ${gigabytes(memoryBytes)} GB`;
}
