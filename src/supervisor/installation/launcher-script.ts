import { quote } from 'shlex';

/** By which we know a `clawteam` for our own. The packaged app's scripts have it too. */
export const LAUNCHER_MARK = "Swarmdeck's clawteam command";

/** Electron compiles Node's own code at each start, which is 3% quicker with no collections meanwhile. */
export const ELECTRON_START_FLAG = '--min-semi-space-size=4';

export interface Launcher {
  runtime: string;
  client: string;
  isElectron: boolean;
}

export function shellLauncher({ runtime, client, isElectron }: Launcher): string {
  const [asNode, flag] = isElectron ? ['ELECTRON_RUN_AS_NODE=1 ', `${ELECTRON_START_FLAG} `] : ['', ''];
  return `#!/bin/sh\n# ${LAUNCHER_MARK}\n${asNode}exec ${quote(runtime)} ${flag}${quote(client)} "$@"\n`;
}

/** cmd.exe reads its scripts in the console's code page, so folders with the user's name are spelt by variable. */
export function batchLauncher({ runtime, client, isElectron }: Launcher, env: NodeJS.ProcessEnv): string {
  const spell = (path: string): string => {
    const variable = ['LOCALAPPDATA', 'APPDATA', 'USERPROFILE'].find((name) => path.startsWith(`${env[name]}\\`));
    const rest = path.slice(env[variable ?? '']?.length).replaceAll('%', '%%');
    return `"${variable ? `%${variable}%` : ''}${rest}"`;
  };
  const [asNode, flag] = isElectron ? [['set ELECTRON_RUN_AS_NODE=1'], `${ELECTRON_START_FLAG} `] : [[], ''];
  const lines = [`rem ${LAUNCHER_MARK}`, 'setlocal', ...asNode, `${spell(runtime)} ${flag}${spell(client)} %*`];
  return lines.map((line) => `@${line}\r\n`).join('');
}
