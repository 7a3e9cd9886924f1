import { setTimeout as delay } from 'node:timers/promises';
import { hasCode, messageOf } from '../core/failure';
import { type CallFunction, Client } from '../core/protocol/client';
import type { Origin, ServerChannel } from '../core/protocol/messages';
import { relay } from '../core/protocol/relay';
import { type Dispatch, serve } from '../core/protocol/server';
import { Signal } from '../core/signal';
import { until } from '../supervisor/async/until';
import type { SupervisorCommands } from '../supervisor/machines/link-commands';
import { dial } from '../wire/link';
import type { Membership } from './membership';

const RETRY_MS = 1000;
/** A worker that has never joined has more likely been given a wrong address than met a broken link. */
const FIRST_ATTEMPTS = 3;

interface Listeners {
  dispatch: Dispatch;
  onJoined(name: string): Promise<void>;
  log(line: string): void;
}

/** A worker's line to its supervisor, which it dials again whenever that breaks. */
export class Uplink {
  readonly #changed = new Signal();
  #client?: Client<SupervisorCommands>;

  /** Waits for a link if there is none. */
  readonly call: CallFunction<SupervisorCommands> = async (name, input, options) =>
    (await this.#reach()).call(name, input, options);

  get isUp(): boolean {
    return this.#client !== undefined;
  }

  /** Ends only by failing: when the supervisor turns this worker away, or cannot be found the first time. */
  async keepUp(membership: Membership, firstInvitation: string | undefined, listeners: Listeners): Promise<never> {
    const { url, token, name, roles, capacity } = membership;
    let { hasJoined } = membership;
    let invitation = firstInvitation;
    let lastFailure = '';
    for (let attempt = 1; ; attempt++) {
      try {
        const link = await dial(url, { token, worker: { name, roles, capacity, invitation } });
        // Were it sent again, it would undo a removal.
        [hasJoined, invitation, lastFailure] = [true, undefined, ''];
        this.#client = new Client(link.outgoing);
        serve(link.incoming, listeners.dispatch);
        this.#changed.emit();
        await Promise.all([listeners.onJoined(link.name), link.closed]);
        this.#client = undefined;
        listeners.log('The link is down. Agents keep running.');
      } catch (error) {
        if (hasCode(error, 'forbidden') || (!hasJoined && attempt >= FIRST_ATTEMPTS)) throw error;
        if (hasJoined && messageOf(error) !== lastFailure) listeners.log(messageOf(error));
        lastFailure = messageOf(error);
        await delay(RETRY_MS);
      }
    }
  }

  /**
   * Passes an agent's calls on, with no more of its environment than says who it is. A call waits while there is no
   * link. If the link breaks under one, the agent's client is hung up on, so it tries again as it does after a restart.
   */
  relay(channel: ServerChannel, identityOf: (origin: Origin | undefined) => Origin['env']): void {
    serve(channel, async (request, stream) => {
      const origin = { cwd: '', env: identityOf(request.origin) };
      try {
        return await relay(await this.#reach(stream.signal), { ...request, origin }, stream);
      } catch (error) {
        if (hasCode(error, 'disconnected')) channel.close();
        throw error;
      }
    });
  }

  async #reach(signal = new AbortController().signal): Promise<Client<SupervisorCommands>> {
    return (await until({ signal, changes: this.#changed }, () => this.#client)) ?? Promise.reject(signal.reason);
  }
}
