import { Failure } from '../../core/failure';
import type { Profile } from '../../core/profiles/profile';
import type { Environment } from '../../core/protocol/messages';
import { keychain } from './keychain';

/** The variables that a profile takes values from. */
export const variablesNamedBy = ({ api_key_env, env_map }: Profile): string[] =>
  [...new Set([api_key_env, ...Object.values(env_map)])].filter(Boolean);

/** Their values: from the environment, or else from the keychain. */
export async function keysFor(profile: Profile, env: Environment): Promise<Environment> {
  // Without its own key a CLI would send the person's usual login to the other endpoint.
  const required = profile.base_url ? profile.api_key_env : '';
  const find = async (variable: string): Promise<string | undefined> => {
    if (variable !== required) return env[variable] || keychain.read(variable).catch(() => undefined);
    const key = env[variable] || (await keychain.read(variable));
    if (key) return key;
    throw new Failure(
      'not-found',
      `The key ${variable} is neither in the environment nor in the keychain. Add it in Settings, or run "clawteam key set ${variable}".`,
    );
  };
  const pairs = variablesNamedBy(profile).map(async (variable) => [variable, await find(variable)]);
  return Object.fromEntries(await Promise.all(pairs));
}

/** The same for the variables that a placement passes to another machine, each of which must have a value. */
export async function passedVariables(names: string[], env: Environment): Promise<Record<string, string>> {
  const pairs = names.map(async (variable) => {
    const value = env[variable] ?? (await keychain.read(variable).catch(() => undefined));
    if (value !== undefined) return [variable, value];
    throw new Failure(
      'not-found',
      `${variable} is to be passed on, but is neither in the environment nor in the keychain.`,
    );
  });
  return Object.fromEntries(await Promise.all(pairs));
}
