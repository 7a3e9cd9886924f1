import type { CommandName, Commands, Input, Output } from '../../core/commands';
import { hasCode } from '../../core/failure';
import { type CallOptions, Client, newRequestId } from '../../core/protocol/client';
import type { Environment } from '../../core/protocol/messages';
import { findSupervisor, MAX_QUICK_RETRIES } from '../client/line';
import { reachSupervisor } from '../client/reach-supervisor';

interface Options<Name extends CommandName> extends Pick<CallOptions<Commands[Name]>, 'onEvent' | 'signal'> {
  /** The variables that say who is calling. They mean nothing for an agent that we started. */
  identity?: Environment;
}

/** Each call has a connection of its own, so an MCP server that sits unused keeps no supervisor running. */
export async function call<Name extends CommandName>(
  name: Name,
  input: Input<Name>,
  { identity, ...options }: Options<Name> = {},
): Promise<Output<Name>> {
  const id = newRequestId();
  for (let retries = 0; ; retries++) {
    const { channel, origin } = (await findSupervisor()) ?? (await reachSupervisor({ hasJustLeft: retries > 0 }));
    const client = new Client<Commands>(channel);
    try {
      return await client.call(name, input, {
        ...options,
        id,
        origin: origin && { ...origin, env: { ...origin.env, ...identity } },
      });
    } catch (error) {
      if (!hasCode(error, 'disconnected') || retries === MAX_QUICK_RETRIES) throw error;
    } finally {
      client.close();
    }
  }
}
