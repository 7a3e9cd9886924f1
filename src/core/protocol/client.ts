import { Failure, messageOf } from '../failure';
import { Signal } from '../signal';
import type { EventOf, InputOf, OutputOf, ReplyOf, Signature, Signatures } from './contract';
import type { ClientChannel, Origin, ServerMessage } from './messages';

export interface CallOptions<S extends Signature> {
  /** The server learns that an event was handled when this settles. */
  onEvent?(event: EventOf<S>): ReplyOf<S> | Promise<ReplyOf<S>>;
  /** Asks the server to end the call, which then settles as its handler chooses. */
  signal?: AbortSignal;
  /** Give the same id again to retry a call. */
  id?: string;
  origin?: Origin;
}

export type CallFunction<Commands extends Signatures> = <Name extends keyof Commands & string>(
  name: Name,
  input: InputOf<Commands[Name]>,
  options?: CallOptions<Commands[Name]>,
) => Promise<OutputOf<Commands[Name]>>;

interface OpenCall {
  onEvent?(event: unknown): unknown;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Not `crypto`: loading it would add milliseconds to every CLI call, and these ids are no secret. */
export const newRequestId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

const disconnected = (): Failure => new Failure('disconnected', 'The connection ended before the answer came.');

/** The calling side of the protocol, on any carrier. */
export class Client<Commands extends Signatures> {
  readonly closed = new Signal();
  readonly #calls = new Map<string, OpenCall>();
  readonly #channel: ClientChannel;
  #isOpen = true;

  constructor(channel: ClientChannel) {
    this.#channel = channel;
    channel.listen(
      (message) => this.#receive(message),
      () => this.#end(),
    );
  }

  readonly call: CallFunction<Commands> = (name, input, { onEvent, signal, origin, id = newRequestId() } = {}) => {
    if (!this.#isOpen) return Promise.reject(disconnected());
    const cancel = (): void => this.#channel.send({ type: 'cancel', id });
    return new Promise<never>((resolve, reject) => {
      this.#calls.set(id, { onEvent, resolve, reject });
      this.#channel.send({ type: 'call', id, name, input, origin });
      if (signal?.aborted) cancel();
      signal?.addEventListener('abort', cancel);
    }).finally(() => {
      this.#calls.delete(id);
      signal?.removeEventListener('abort', cancel);
    });
  };

  get isOpen(): boolean {
    return this.#isOpen;
  }

  close(): void {
    this.#channel.close();
  }

  #receive(message: ServerMessage): void {
    const call = this.#calls.get(message.id);
    if (!call) return;
    if (message.type === 'result') call.resolve(message.value);
    else if (message.type === 'failure') call.reject(new Failure(message.code, message.message));
    else void this.#answer(call, message);
  }

  async #answer(call: OpenCall, { id, seq, value }: ServerMessage & { type: 'event' }): Promise<void> {
    try {
      this.#channel.send({ type: 'reply', id, seq, value: await call.onEvent?.(value) });
    } catch (error) {
      this.#channel.send({ type: 'reply-failure', id, seq, message: messageOf(error) });
    }
  }

  #end(): void {
    this.#isOpen = false;
    for (const call of this.#calls.values()) call.reject(disconnected());
    this.closed.emit();
  }
}
