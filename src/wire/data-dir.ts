import { mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Failure, hasCode, messageOf } from '../core/failure';
import type { Environment } from '../core/protocol/messages';
import { typedPath } from './typed-path';

/** `~/.clawteam`, which holds the config file and the user's templates wherever the data folder is. */
export function userFolder(env: Environment): string {
  return join((process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir(), '.clawteam');
}

export const configFile = (env: Environment): string => join(userFolder(env), 'config.json');

/** While this is there, the CLI and the app use the shared server that it names in place of the folder. */
export const serverFile = (dataDir: string): string => join(dataDir, 'server.json');

/** The data folder that the environment or the config file names. It may not exist yet. */
export function chooseDataDir(env: Environment): string {
  const chosen = env.CLAWTEAM_DATA_DIR || configuredDataDir(env) || userFolder(env);
  return typedPath('.', chosen);
}

/** Makes the folder, private to the user, and gives its real path: the one name that all processes agree on. */
export function openDataDir(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return realpathSync.native(path);
}

function configuredDataDir(env: Environment): string | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(configFile(env)))).data_dir;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw new Failure('damaged', `${configFile(env)} cannot be read: ${messageOf(error)}. Repair or remove it.`);
  }
}
