import type { z } from 'zod';

/** Stands for a type that the receiver trusts and need not check. */
export interface Shape<T> {
  readonly type?: T;
}

export const shape = <T>(): Shape<T> => ({});

/** The types of one command. Each event waits for the client's reply, which gives a stream its back-pressure. */
export interface Signature {
  input: z.ZodType;
  output: Shape<unknown>;
  event?: Shape<unknown>;
  reply?: Shape<unknown>;
}

export interface Contract extends Signature {
  /** `team` opens the command to agents, each in its own team only. All else is for the person alone. */
  access: 'person' | 'team';
  /**
   * What a retry may do. A `write` never runs twice for one request id; a `read` may.
   * A `live` command is a `read` that does not wait for the file watcher, as for a keystroke.
   */
  kind: 'read' | 'write' | 'live';
  /** A write that does little harm if it runs twice, and so goes ahead when a full disk refuses to journal it. */
  isRepeatable?: true;
}

export type Signatures = Record<string, Signature>;
export type Contracts = Record<string, Contract>;

type Unwrap<S, Otherwise> = S extends Shape<infer T> ? T : Otherwise;
export type InputOf<S extends Signature> = z.input<S['input']>;
export type ParsedInputOf<S extends Signature> = z.output<S['input']>;
export type OutputOf<S extends Signature> = Unwrap<S['output'], never>;
export type EventOf<S extends Signature> = S extends { event: infer E } ? Unwrap<E, never> : never;
// biome-ignore lint/suspicious/noConfusingVoidType: it is a listener's return type
export type ReplyOf<S extends Signature> = S extends { reply: infer R } ? Unwrap<R, never> : void;
