import type { CommandName, Commands, Input, Output } from '../../core/commands';
import { hasCode } from '../../core/failure';
import type { MailReceipt } from '../../core/host/commands';
import { type CallOptions, Client, newRequestId } from '../../core/protocol/client';
import type { Environment } from '../../core/protocol/messages';
import { findSupervisor, MAX_QUICK_RETRIES } from '../client/line';
import { reachSupervisor } from '../client/reach-supervisor';

interface Options<Name extends CommandName> extends Pick<CallOptions<Commands[Name]>, 'onEvent' | 'signal'> {
  /** The variables that say who is calling. They mean nothing for an agent that we started. */
  identity?: Environment;
  /** For the mail that the call has handed over so far, which a lost supervisor may not have lived to remove. */
  receipt?(): MailReceipt | undefined;
}

/** Each call has a connection of its own, so an MCP server that sits unused keeps no supervisor running. */
export async function call<Name extends CommandName>(
  name: Name,
  input: Input<Name>,
  { identity, receipt, ...options }: Options<Name> = {},
): Promise<Output<Name>> {
  const id = newRequestId();
  for (let retries = 0; ; retries++) {
    const { channel, origin } = (await findSupervisor()) ?? (await reachSupervisor({ hasJustLeft: retries > 0 }));
    const client = new Client<Commands>(channel);
    try {
      const handed = receipt?.();
      if (handed) await client.call('mail.discard', handed, { origin });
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
