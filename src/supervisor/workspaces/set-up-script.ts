import { rmSync } from 'node:fs';
import { quote } from 'shlex';
import { ownRuntime } from '../../wire/own-files';
import { inheritable } from '../agents/environment';
import type { Process } from '../agents/processes';
import { readText } from '../store/files';
import { shellFor } from '../terminals/jobs';

const SAVE_ENVIRONMENT = 'fs.writeFileSync(process.argv[1],JSON.stringify(process.env),{mode:384})';
/** What a shell or our own plumbing sets, as opposed to the commands. */
const NOT_EXPORTED = /^(_|PWD|OLDPWD|SHLVL|PROMPT|=.*|CLAWTEAM_.*|SWARMDECK_.*)$/;

/** One shell line that runs the commands in turn, stops at a failure, and at the end writes its environment to a file. */
export function setUpScript(commands: string[], environmentFile: string): string {
  if (process.platform === 'win32') {
    const save = `set ELECTRON_RUN_AS_NODE=1&& "${ownRuntime()}" -e "${SAVE_ENVIRONMENT}" "${environmentFile}"`;
    return [...commands.map((command) => `(${command})`), save].join(' && ');
  }
  const save = `ELECTRON_RUN_AS_NODE=1 ${[ownRuntime(), '-e', SAVE_ENVIRONMENT, environmentFile].map(quote).join(' ')}`;
  return [...commands.map((command) => `printf '$ %s\\n' ${quote(command)} && {\n${command}\n}`), save].join(' && ');
}

export async function setUpProcess(commands: string[], environmentFile: string, env: Process['env']): Promise<Process> {
  return { ...(await shellFor(setUpScript(commands, environmentFile), env)), env };
}

/** What the commands exported. The file is removed, since it may hold secrets. */
export function takeExported(environmentFile: string, before: Record<string, string>): Record<string, string> {
  const after = inheritable(JSON.parse(readText(environmentFile) ?? '{}'));
  rmSync(environmentFile, { force: true });
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => value !== before[name] && !NOT_EXPORTED.test(name)),
  );
}
