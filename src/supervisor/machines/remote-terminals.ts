import { z } from 'zod';
import { hasCode } from '../../core/failure';
import type { TerminalStatus } from '../../core/terminals/terminal';
import type { Features } from '../features';
import type { Connection } from './machines';

const exitSchema = z.object({ exitCode: z.number().optional(), signal: z.string().optional() });
const statusesSchema = z.array(
  z.object({
    id: z.string(),
    pid: z.number(),
    title: z.string(),
    report: z.object({ state: z.string(), kind: z.string().optional(), msg: z.string().optional() }).optional(),
    isPrinting: z.boolean(),
    hasDraft: z.boolean(),
    exit: exitSchema.optional(),
  }),
);

/** Makes the terminals of workers part of `Terminals`, so that no other feature need know where an agent runs. */
export class RemoteTerminals {
  readonly #ending = new Map<string, Promise<void>>();

  constructor(private readonly needs: Pick<Features, 'terminals' | 'agents' | 'machines'>) {
    const { terminals, machines } = needs;
    terminals.remote = { on: (worker) => machines.on(worker) as never, kill: (worker, id) => this.#kill(worker, id) };
    machines.workerWent.on((worker) => {
      for (const status of this.#of(worker)) terminals.update({ ...status, isUnreachable: true });
    });
    // With no terminal of its own the pty-host would leave, and nothing would bring a supervisor back for these.
    let isHeld = false;
    terminals.changed.on(({ worker, exit }) => {
      if (!worker || isHeld === !exit || (exit && terminals.all().some((other) => other.worker))) return;
      isHeld = !exit;
      terminals.call('hold', { isHeld }).catch(console.error);
    });
  }

  /** Resolves once its terminals are known as they are, and those that we gave up meanwhile have been ended. */
  follow(worker: string, { call }: Connection): Promise<void> {
    const { terminals } = this.needs;
    const take = (status: TerminalStatus): unknown => {
      // A worker speaks only for the terminals that we gave it.
      if (terminals.status(status.id)?.worker !== worker) return status.exit || call('kill', { id: status.id });
      return status.exit ? this.#end(worker, status.id) : terminals.update({ ...status, worker });
    };
    return new Promise((resolve, reject) => {
      let isFirst = true;
      const onEvent = (event: unknown): void => {
        const statuses = statusesSchema.parse(event);
        const missing = isFirst ? this.#of(worker).filter(({ id }) => !statuses.some((one) => one.id === id)) : [];
        isFirst = false;
        Promise.all([...statuses.map(take), ...missing.map(({ id }) => this.#end(worker, id))]).then(
          () => resolve(),
          reject,
        );
      };
      call('terminals.watch', {}, { onEvent }).catch(reject);
    });
  }

  /** For a worker that will not come back. */
  giveUpAll(worker: string): void {
    for (const { id } of this.#of(worker)) this.#giveUp(id);
  }

  #of(worker: string): TerminalStatus[] {
    return this.needs.terminals.all().filter((status) => status.worker === worker);
  }

  /** One that cannot be reached counts as ended. Its token is then void, and it is killed when its worker is back. */
  async #kill(worker: string, id: string): Promise<void> {
    try {
      await this.needs.machines.on(worker)('kill', { id });
      await this.#ending.get(id);
    } catch (error) {
      if (!hasCode(error, 'disconnected')) throw error;
    }
    this.#giveUp(id);
  }

  #giveUp(id: string, exit: TerminalStatus['exit'] = {}): void {
    const status = this.needs.terminals.status(id);
    if (status) this.needs.terminals.update({ ...status, exit });
  }

  /** As with a local terminal, its saved screen is on disk before its exit is announced. */
  #end(worker: string, id: string): Promise<void> {
    const { agents, machines } = this.needs;
    const end = async (): Promise<void> => {
      const owner = agents.ownerOf(id);
      const berth = owner?.run.remote?.berth;
      const saved = berth === undefined ? undefined : await machines.on(worker)('berth.screen', { berth });
      if (!owner || saved?.id !== id) return this.#giveUp(id);
      await agents.saveScreen(owner.team, owner.run, saved);
      this.#giveUp(id, exitSchema.parse(saved.exit));
    };
    const ending = end().finally(() => this.#ending.delete(id));
    this.#ending.set(id, ending);
    return ending;
  }
}
