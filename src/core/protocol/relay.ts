import type { Client } from './client';
import type { Signatures } from './contract';
import type { Request } from './messages';
import type { Stream } from './server';

/** Passes a call on to another server, with its id, its events and its cancellation. */
export function relay<Commands extends Signatures>(
  to: Client<Commands>,
  { id, name, input, origin }: Request,
  { emit, signal }: Stream,
): Promise<unknown> {
  return to.call(name, input as never, { id, origin, signal, onEvent: emit as never });
}
