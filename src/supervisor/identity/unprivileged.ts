import type { Environment } from '../../core/protocol/messages';
import { readConfig } from '../config/config';
import { TOKEN_VARIABLE, TOKEN_WITHOUT_RIGHTS } from './token';

const MODEL_KEYS = /(_API_KEY|_AUTH_TOKEN|_OAUTH_TOKEN|^AWS_BEARER_TOKEN_BEDROCK)$/i;

/** For gates, set-up commands and git hooks, which may run what agents wrote: no rights and none of the model keys. */
export function unprivileged(env: Record<string, string>, withConfig = env): Record<string, string> {
  const named = keysOfProfiles(withConfig);
  const kept = Object.entries(env).filter(([name]) => !MODEL_KEYS.test(name) && !named.has(name));
  return { ...Object.fromEntries(kept), [TOKEN_VARIABLE]: TOKEN_WITHOUT_RIGHTS };
}

function keysOfProfiles(env: Environment): Set<string> {
  try {
    const profiles = Object.values(readConfig(env).profiles);
    return new Set(profiles.flatMap(({ api_key_env, env_map }) => [api_key_env, ...Object.values(env_map)]));
  } catch {
    // Work must still be saved while the config is damaged, and no profile can be used then.
    return new Set();
  }
}
