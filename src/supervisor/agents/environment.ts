import { delimiter } from 'node:path';
import which from 'which';
import { Failure } from '../../core/failure';
import type { Environment } from '../../core/protocol/messages';
import { typedPath } from '../../wire/typed-path';
import { readLoginShell } from './login-shell';

/** What describes the process that started us, and would mislead one that we start. */
const NOT_INHERITED =
  /^(ELECTRON_.*|NODE_OPTIONS|TMUX(_PANE)?|CLAUDECODE|(OH|CLAWTEAM)_(PLAN_MODE_REQUIRED|TOKEN|SPOOL|WORKSPACE_DIR|TEAM_NAME|AGENT_.*)|CLAUDE_CODE_(ENTRYPOINT|SESSION|TEAM_NAME|PLAN_MODE_REQUIRED|AGENT_.*))$/;

let fromLoginShell: Promise<Environment | undefined> | undefined;

/** What a new agent starts from: the environment that the call came with, or else the user's own. */
export async function baseEnvironment(forwarded?: Environment): Promise<Record<string, string>> {
  return inheritable(forwarded ?? (await userEnvironment()));
}

/** All of a caller's variables. The window has none of its own, and gets the user's. */
export async function callerEnvironment({ env }: { env?: Environment }): Promise<Environment> {
  return env ?? userEnvironment();
}

export function inheritable(env: Environment): Record<string, string> {
  const kept = Object.entries(env).filter(
    (pair): pair is [string, string] => pair[1] !== undefined && !NOT_INHERITED.test(pair[0]),
  );
  // Windows spells it `Path`, and a copy of an environment no longer ignores letter case.
  return Object.fromEntries(kept.map(([key, value]) => [key.toUpperCase() === 'PATH' ? 'PATH' : key, value]));
}

export async function findExecutable(command: string, env: Environment): Promise<string | undefined> {
  return (await which(command, { path: env.PATH ?? '', pathExt: env.PATHEXT, nothrow: true })) ?? undefined;
}

/** The executable of an agent's command, which is a name or a path from `cwd`. */
export async function findCommand(command: string, cwd: string, env: Environment): Promise<string> {
  const file = await findExecutable(isPath(command) ? typedPath(cwd, command) : command, env);
  if (file) return file;
  const where = isPath(command)
    ? `There is no executable at ${typedPath(cwd, command)}`
    : `Looked in ${env.PATH?.split(delimiter).join(', ')}`;
  throw new Failure(
    'not-found',
    `The command "${command}" was not found. Install it, or choose another command or profile. ${where}.`,
  );
}

export const isPath = (command: string): boolean => /[\\/]/.test(command);

/** An app started from the Dock or a menu lacks what shell start-up files add. One started from a terminal has it. */
async function userEnvironment(): Promise<Environment> {
  if (process.env.TERM || process.platform === 'win32') return process.env;
  fromLoginShell ??= readLoginShell(inheritable(process.env));
  const login = await fromLoginShell;
  const [ours = [], theirs = []] = [process.env.PATH, login?.PATH].map((path) => path?.split(delimiter));
  // The system's profile may reset PATH, and a folder that we were given on purpose must still come first.
  const folders = [...ours.filter((folder) => !theirs.includes(folder)), ...theirs];
  return { ...process.env, ...login, PATH: folders.join(delimiter) };
}
