import { join } from 'node:path';
import { z } from 'zod';
import { Signal } from '../../core/signal';
import { notFound } from '../../core/suggest';
import { oneFile, RecordFolder } from '../store/record-folder';

const KEY = 'ledger';

const berthSchema = z.looseObject({ berth: z.string(), team: z.string(), agent: z.string() });

/** Enough to find a container again after a crash. */
const containerSchema = z.looseObject({
  kind: z.enum(['docker', 'kubernetes']),
  image: z.string(),
  /** `DOCKER_HOST` or `KUBECONFIG`, as it was when the container was made. */
  endpoint: z.string().optional(),
  context: z.string().optional(),
  namespace: z.string().optional(),
});

const workerSchema = z.looseObject({
  name: z.string(),
  /** Missing until it has joined. */
  tokenHash: z.string().optional(),
  /** Of a container: the invitation that is for it alone, until it is used. */
  invitationHash: z.string().optional(),
  roles: z.array(z.string()),
  capacity: z.number(),
  isDraining: z.boolean().optional(),
  /** Listed before an agent's code goes there, and until the last of its work has come back. */
  berths: z.array(berthSchema),
  container: containerSchema.optional(),
});

const ledgerSchema = z.looseObject({
  listen: z.looseObject({ host: z.string(), port: z.number(), address: z.string().optional() }).optional(),
  invitations: z
    .array(z.looseObject({ id: z.string(), tokenHash: z.string(), expiresAt: z.string() }))
    .default(() => []),
  people: z.array(z.looseObject({ name: z.string(), tokenHash: z.string(), addedAt: z.string() })).default(() => []),
  workers: z.array(workerSchema).default(() => []),
});

export type Berth = z.output<typeof berthSchema>;
export type Container = z.output<typeof containerSchema>;
export type Worker = z.output<typeof workerSchema>;
export type Entries = z.output<typeof ledgerSchema>;

export const machinesFolder = (dataDir: string): string => join(dataDir, 'machines');

/** Who may connect from another machine. Of a token it holds only the hash. */
export class Ledger {
  readonly changed = new Signal();
  readonly #file: RecordFolder<Entries>;

  constructor(dataDir: string) {
    const spec = { path: machinesFolder(dataDir), naming: oneFile(KEY), schema: ledgerSchema };
    this.#file = new RecordFolder({ ...spec, onChange: () => this.changed.emit() }, () => {});
  }

  load(): Promise<void> {
    return this.#file.refresh(`${KEY}.json`);
  }

  /** Fails, with the path, if the file is damaged, so nobody is let in then. */
  get entries(): Entries {
    return this.#file.get(KEY) ?? { invitations: [], people: [], workers: [] };
  }

  lookUp(name: string): Worker | undefined {
    return this.entries.workers.find((worker) => worker.name === name);
  }

  worker(name: string): Worker {
    const worker = this.lookUp(name);
    if (worker) return worker;
    const names = this.entries.workers.map((other) => other.name);
    throw notFound('machine', name, names);
  }

  async update(change: (entries: Entries) => Partial<Entries>): Promise<void> {
    await this.#file.update(KEY, (entries = this.entries) => ({ ...entries, ...change(entries) }));
  }

  amend(name: string, change: (worker: Worker) => Partial<Worker>): Promise<void> {
    return this.update(({ workers }) => ({
      workers: workers.map((worker) => (worker.name === name ? { ...worker, ...change(worker) } : worker)),
    }));
  }

  forget(name: string): Promise<void> {
    return this.update(({ workers }) => ({ workers: workers.filter((worker) => worker.name !== name) }));
  }
}
