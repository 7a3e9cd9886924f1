import { Failure } from '../../core/failure';
import type { KeyStatus } from '../../core/keys/commands';
import { hideKeys } from '../../core/keys/secrets';
import type { Environment } from '../../core/protocol/messages';
import { callerEnvironment } from '../agents/environment';
import { readStoredConfig } from '../config/config';
import type { GroupHandlers } from '../handler';
import { keychain } from './keychain';
import { variablesNamedBy } from './profile-keys';

export function keyHandlers(): GroupHandlers<'key'> {
  return {
    async 'key.list'(_input, { caller }) {
      const env = await callerEnvironment(caller);
      const users = new Map<string, string[]>();
      for (const [name, profile] of Object.entries(hideKeys(readStoredConfig(env).profiles))) {
        for (const variable of variablesNamedBy(profile)) users.getOrInsert(variable, []).push(name);
      }
      return Promise.all(
        [...users].map(async ([variable, profiles]) => ({ variable, source: await sourceOf(variable, env), profiles })),
      );
    },

    async 'key.set'({ variable, key }) {
      await keychain.write(variable, key);
      return { status: 'saved', variable };
    },

    async 'key.remove'({ variable }) {
      if (!(await keychain.remove(variable))) throw new Failure('not-found', `The keychain holds no ${variable}.`);
      return { status: 'removed', variable };
    },
  };
}

async function sourceOf(variable: string, env: Environment): Promise<KeyStatus['source']> {
  if (env[variable]) return 'environment';
  return (await keychain.read(variable).catch(() => undefined)) ? 'keychain' : 'missing';
}
