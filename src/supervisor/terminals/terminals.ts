import type { Socket } from 'node:net';
import { hasCode } from '../../core/failure';
import { type CallFunction, Client } from '../../core/protocol/client';
import type { InputOf } from '../../core/protocol/contract';
import { Signal } from '../../core/signal';
import type { PtyHostCommands } from '../../core/terminals/host-commands';
import type { TerminalStatus } from '../../core/terminals/terminal';
import { connectTo } from '../../wire/holder';
import { socketChannel } from '../../wire/socket-channel';
import { ownProgram, type Program, REVIVED_FLAG, startDetached } from '../../wire/start-detached';

type Link = Client<PtyHostCommands>;

/** The terminals of other machines. */
export interface RemoteHosts {
  on(worker: string): CallFunction<PtyHostCommands>;
  kill(worker: string, id: string): Promise<void>;
}

/** The supervisor's line to the pty-host, which it starts when the first terminal is needed. */
export class Terminals {
  readonly changed = new Signal<[status: TerminalStatus, previous: TerminalStatus | undefined]>();
  remote?: RemoteHosts;
  readonly #statuses = new Map<string, TerminalStatus>();
  #link?: Promise<Link>;
  #isDetached = false;

  /** `revive` is what the host starts if its terminals are left without us. */
  constructor(
    private readonly dataDir: string,
    private readonly revive: Program = ownProgram('headless', dataDir, REVIVED_FLAG),
  ) {}

  /** Learns of the terminals that an earlier supervisor left running. */
  async adopt(): Promise<void> {
    const socket = await connectTo(this.dataDir, 'pty-host');
    if (!socket) return;
    await this.#useLink(this.#supervise(socket)).catch((error) => {
      // It had nothing left to hold, and exited as we came.
      if (!hasCode(error, 'disconnected')) throw error;
    });
  }

  get runningCount(): number {
    return this.#statuses.size;
  }

  all(): TerminalStatus[] {
    return [...this.#statuses.values()];
  }

  /** Nothing for a terminal that has ended. */
  status(id: string): TerminalStatus | undefined {
    return this.#statuses.get(id);
  }

  /** Starts the host ahead of need, while other work is under way. */
  warmUp(): void {
    this.#connect().catch(() => {});
  }

  readonly call: CallFunction<PtyHostCommands> = async (name, input, options) => {
    const worker = 'id' in input ? this.status(input.id)?.worker : undefined;
    const call = (worker && this.remote?.on(worker)) || (await this.#connect()).call;
    return call(name, input, options);
  };

  /** Notes a terminal that a worker has, or is about to have, and has not told us of yet. */
  expect(id: string, worker: string, isUnreachable = false): void {
    this.#statuses.set(id, { id, worker, isUnreachable, pid: 0, title: '', isPrinting: false, hasDraft: false });
  }

  /** Once this resolves, `status` knows the terminal for as long as it lives. */
  async spawn(input: InputOf<PtyHostCommands['spawn']>, worker?: string): Promise<TerminalStatus> {
    if (worker) this.expect(input.id, worker);
    let hasNewerStatus = false;
    const unsubscribe = this.changed.on(({ id }) => {
      hasNewerStatus ||= id === input.id;
    });
    const first = await this.call('spawn', input).finally(unsubscribe);
    if (!hasNewerStatus && !worker) this.update(first);
    return first;
  }

  /** Resolves once its whole process tree is gone; at once if there is no such terminal. */
  async kill(id: string): Promise<void> {
    const status = this.status(id);
    if (!status) return;
    if (status.worker) return this.remote?.kill(status.worker, id);
    await this.call('kill', { id }).catch((error) => {
      if (!hasCode(error, 'not-found')) throw error;
    });
  }

  ended(id: string): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.status(id)) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.changed.on(check);
      check();
    });
  }

  /** Ends every terminal and the host. */
  async shutDown(): Promise<void> {
    const link = await this.#link;
    if (!link) return;
    const closed = new Promise<void>((resolve) => link.closed.on(resolve));
    await Promise.all([link.call('shutdown', {}).catch(() => {}), closed]);
  }

  /** Leaves the terminals running for the next supervisor. */
  async detach(): Promise<void> {
    this.#isDetached = true;
    (await this.#link)?.close();
  }

  #connect(): Promise<Link> {
    const start = (): Promise<Socket> => startDetached(this.dataDir, 'pty-host', ownProgram('pty-host', this.dataDir));
    return this.#link ?? this.#useLink(start().then((socket) => this.#supervise(socket)));
  }

  #useLink(link: Promise<Link>): Promise<Link> {
    this.#link = link;
    link.catch(() => {
      this.#link = undefined;
    });
    return link;
  }

  #supervise(socket: Socket): Promise<Link> {
    const link: Link = new Client(socketChannel(socket));
    link.closed.on(() => void this.#onHostGone());
    return new Promise((resolve, reject) => {
      const onEvent = (statuses: TerminalStatus[]): void => {
        for (const status of statuses) this.update(status);
        resolve(link);
      };
      link.call('supervise', { revive: this.revive }, { onEvent }).catch(reject);
    });
  }

  update(status: TerminalStatus): void {
    const previous = this.#statuses.get(status.id);
    if (status.exit) this.#statuses.delete(status.id);
    else this.#statuses.set(status.id, status);
    this.changed.emit(status, previous);
  }

  /** Its terminals went with it, and nobody saw how they ended. A new host first ends any program that outlived one. */
  async #onHostGone(): Promise<void> {
    this.#link = undefined;
    const lost = this.all().filter(({ worker }) => !worker);
    if (this.#isDetached || lost.length === 0) return;
    await this.#connect().catch(console.error);
    for (const status of lost) this.update({ ...status, exit: {} });
  }
}
