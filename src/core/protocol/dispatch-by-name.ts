import { Failure } from '../failure';
import { validate } from '../schema';
import type { EventOf, OutputOf, ParsedInputOf, Signatures } from './contract';
import type { Dispatch, Stream } from './server';

export type HandlersOf<Commands extends Signatures> = {
  [Name in keyof Commands]: (
    input: ParsedInputOf<Commands[Name]>,
    stream: Stream<EventOf<Commands[Name]>>,
  ) => OutputOf<Commands[Name]> | Promise<OutputOf<Commands[Name]>>;
};

/** Checks a call's input and runs its handler. `server` is how a call that it does not know names it. */
export function dispatchByName<Commands extends Signatures>(
  server: string,
  commands: Commands,
  handlers: HandlersOf<Commands>,
): Dispatch {
  return async ({ name, input }, stream) => {
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    if (!command) throw new Failure('not-found', `This ${server} has no command "${name}".`);
    return handlers[name]?.(validate(command.input, input) as never, stream);
  };
}
