import { createHash } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { type CommandName, type Commands, commands } from '../../core/commands';
import { Failure } from '../../core/failure';
import type { CallFunction } from '../../core/protocol/client';
import type { Contract } from '../../core/protocol/contract';
import type { Request } from '../../core/protocol/messages';
import type { Stream } from '../../core/protocol/server';
import { validate } from '../../core/schema';
import { Pending } from '../async/pending';
import type { Call, Handlers } from '../handler';
import type { Caller } from '../identity/caller';
import type { Watcher } from '../store/watcher';
import type { CommandEvents } from './command-events';
import type { Journal } from './journal';

/** A write that takes longer is waiting for a set-up or a gate, which goes on without it. */
const MAX_DRAIN_MS = 10_000;

type AnyHandler = (input: unknown, call: Call<never>) => unknown;

const leaveUnanswered = (): Promise<never> => new Promise(() => {});

/** The one way in: checks a request against its contract, then runs its handler. */
export class Dispatcher {
  readonly #writes = new Pending();
  #isDraining = false;

  constructor(
    private readonly handlers: Partial<Handlers<CommandName>>,
    private readonly watcher: Watcher,
    private readonly journal: Journal,
    private readonly events: CommandEvents,
  ) {}

  /** Lets the writes under way finish. Other calls get no answer, so their clients take them to the next supervisor. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    await Promise.race([this.#writes.settled(), delay(MAX_DRAIN_MS, undefined, { ref: false })]);
  }

  async dispatch({ id, name, input: rawInput }: Request, identify: () => Caller, stream: Stream): Promise<unknown> {
    if (this.#isDraining) return leaveUnanswered();
    const caller = identify();
    const handler = Object.hasOwn(commands, name) && (this.handlers[name as CommandName] as AnyHandler | undefined);
    if (!handler) throw new Failure('not-found', `This supervisor has no command ${JSON.stringify(name)}.`);
    const contract: Contract = commands[name as CommandName];
    const input = validate(contract.input, rawInput);
    checkAccess(name, contract, input, caller);

    if (contract.kind !== 'live') await this.watcher.flush();
    if (this.#isDraining) return leaveUnanswered();
    const call = {
      signal: stream.signal,
      emit: stream.emit,
      caller,
      requestId: id,
      invoke: this.#invoker(id, caller, stream.signal),
    };
    const run = async (): Promise<unknown> => handler(input, call as Call<never>);
    if (contract.kind === 'live') return run();
    // A wait that ends because its team is being closed has learnt nothing true.
    if (contract.kind === 'read') return run().finally(() => this.#isDraining && leaveUnanswered());
    const write = async (): Promise<unknown> => {
      const result = await run();
      this.events.wrote.emit(name, input as Record<string, unknown>, result, caller);
      return result;
    };
    return this.#writes.track(this.journal.once(id, write, contract));
  }

  /** An inner call's id follows from the outer id and from what it asks, so a retry of the outer call repeats the ids. */
  #invoker(outerId: string, caller: Caller, outerSignal: AbortSignal): CallFunction<Commands> {
    const occurrences = new Map<string, number>();
    const idOfWrite = (name: string, input: unknown): string => {
      const digest = createHash('sha256')
        .update(JSON.stringify([name, input]))
        .digest('base64url');
      const occurrence = occurrences.get(digest) ?? 0;
      occurrences.set(digest, occurrence + 1);
      return `${outerId}/${digest}/${occurrence}`;
    };
    return (name, input, { onEvent, signal } = {}) => {
      const id = commands[name].kind === 'write' ? idOfWrite(name, input) : outerId;
      return this.dispatch({ id, name, input }, () => caller, {
        signal: signal ? AbortSignal.any([outerSignal, signal]) : outerSignal,
        emit: async (event) => onEvent?.(event as never),
      }) as Promise<never>;
    };
  }
}

function checkAccess(name: string, { access }: Contract, input: unknown, { agentOf }: Caller): void {
  if (agentOf === undefined) return;
  if (access !== 'team') {
    throw new Failure(
      'forbidden',
      `"${name.replace('.', ' ')}" is for the person who supervises the team, not for agents.`,
    );
  }
  const { team = agentOf } = input as { team?: string };
  if (team !== agentOf) throw new Failure('forbidden', `You are in team ${agentOf} and cannot act in team ${team}.`);
}
