import { Failure, messageOf } from '../../core/failure';
import type { Listening, Load } from '../../core/machines/machine';
import { type CallFunction, Client } from '../../core/protocol/client';
import type { ServerChannel } from '../../core/protocol/messages';
import { Signal } from '../../core/signal';
import type { Link } from '../../wire/link';
import { Locks } from '../async/locks';
import { until } from '../async/until';
import { timestamp } from '../store/clock';
import { type Entries, Ledger } from './ledger';
import type { WorkerCommands } from './link-commands';
import type { Listener } from './listener';

const MAX_FAILURES = 20;

/** A worker's present link. */
export interface Connection {
  link: Link;
  call: CallFunction<WorkerCommands>;
  /** It has caught up with what happened while there was none. */
  isReady: boolean;
  isLeaving?: boolean;
  load?: Load;
}

/** The supervisor's door to other machines: whether it is open, and who is connected through it. */
export class Machines {
  readonly ledger: Ledger;
  /** Anything that the Machines page shows. */
  readonly changed = new Signal();
  readonly workerCame = new Signal<[worker: string, connection: Connection]>();
  readonly workerWent = new Signal<[worker: string]>();
  readonly personCame = new Signal<[person: string, channel: ServerChannel]>();
  /** The ledger has been read, and the teams are open. */
  readonly opened = new Signal();
  readonly failures: { at: string; cause: string }[] = [];
  readonly #connections = new Map<string, Connection>();
  readonly #lifetime = new AbortController();
  readonly closing = this.#lifetime.signal;
  readonly #locks = new Locks();
  #listener?: Listener;

  constructor(private readonly dataDir: string) {
    this.ledger = new Ledger(dataDir);
    this.ledger.changed.on(() => this.changed.emit());
  }

  /** A port that is taken, or a damaged ledger, is shown; it does not keep local teams from working. */
  async open(): Promise<void> {
    try {
      await this.ledger.load();
      const { listen } = this.ledger.entries;
      this.opened.emit();
      if (listen) await this.#locks.run('listener', () => this.#listen(listen));
    } catch (error) {
      this.report(messageOf(error));
    }
  }

  get listening(): Listening | undefined {
    return this.#listener?.listening;
  }

  checkIsListening(): Listening {
    if (this.listening) return this.listening;
    const advice = 'Start with "clawteam machine listen", or on the Machines page.';
    throw new Failure('conflict', `Swarmdeck is not listening for other machines. ${advice}`);
  }

  /** With nothing, it stops listening. If the new address cannot be had, the old one stays. */
  setListening(listen: Entries['listen']): Promise<void> {
    return this.#locks.run('listener', async () => {
      const before = this.#listener && this.ledger.entries.listen;
      try {
        await this.#listen(listen);
      } catch (error) {
        await this.#listen(before);
        throw error;
      }
      await this.ledger.update(() => ({ listen: listen && { ...listen, port: this.listening?.port ?? listen.port } }));
      this.changed.emit();
    });
  }

  connection(worker: string): Connection | undefined {
    return this.#connections.get(worker);
  }

  /** The calls fail with `disconnected` while there is no link. */
  on(worker: string): CallFunction<WorkerCommands> {
    return async (name, input, options) => {
      const connection = this.connection(worker);
      if (!connection) throw new Failure('disconnected', `The machine ${worker} is unreachable.`);
      return connection.call(name, input, options);
    };
  }

  /** Tries now and after each change until there is a value; nothing on a timeout, or if the supervisor closes. */
  until<T>(attempt: () => T | undefined, timeoutSeconds?: number): Promise<T | undefined> {
    return until({ signal: this.closing, changes: this.changed, timeoutSeconds }, attempt);
  }

  report(cause: string): void {
    this.failures.unshift({ at: timestamp(), cause });
    this.failures.splice(MAX_FAILURES);
    this.changed.emit();
  }

  async close(): Promise<void> {
    this.#lifetime.abort();
    await this.#locks.run('listener', () => this.#listen(undefined));
  }

  async #listen(listen: Entries['listen']): Promise<void> {
    await this.#listener?.close();
    this.#listener = undefined;
    if (!listen) return;
    // Loaded late: most supervisors never listen.
    const { startListener } = await import('./listener');
    this.#listener = await startListener(this.dataDir, this.ledger, listen, (link, name, { worker }) =>
      worker ? this.#takeWorker(link, name) : this.#takePerson(link, name),
    );
  }

  #takeWorker(link: Link, worker: string): void {
    // The worker may have noticed the end of its last link before we have.
    this.connection(worker)?.link.close();
    const connection = { link, call: new Client<WorkerCommands>(link.outgoing).call, isReady: false };
    this.#connections.set(worker, connection);
    void link.closed.then(() => {
      if (this.connection(worker) !== connection) return;
      this.#connections.delete(worker);
      if (!this.closing.aborted) this.workerWent.emit(worker);
      this.changed.emit();
    });
    this.workerCame.emit(worker, connection);
  }

  #takePerson(link: Link, person: string): void {
    const tokenHash = (): string | undefined =>
      this.ledger.entries.people.find(({ name }) => name === person)?.tokenHash;
    const admitted = tokenHash();
    void link.closed.then(this.ledger.changed.on(() => tokenHash() === admitted || link.close()));
    this.personCame.emit(person, link.incoming);
  }
}
