import type { CommandLink } from '../../core/installation/commands';
import type { Environment } from '../../core/protocol/messages';
import { baseEnvironment } from '../agents/environment';
import type { GroupHandlers } from '../handler';
import type { Caller } from '../identity/caller';
import { describeLink, link, unlink } from './command-link';

async function afterChange(caller: Caller, change?: (env: Environment) => Promise<void>): Promise<CommandLink> {
  const env = await baseEnvironment(caller.env);
  await change?.(env);
  return describeLink(env);
}

export function installationHandlers(): GroupHandlers<'app'> {
  return {
    'app.command': (_input, { caller }) => afterChange(caller),
    'app.link': ({ force }, { caller }) => afterChange(caller, (env) => link(env, force)),
    'app.unlink': (_input, { caller }) => afterChange(caller, unlink),
    'app.checkUpdate': async () => (await import('./updates')).checkForUpdate(),
  };
}
