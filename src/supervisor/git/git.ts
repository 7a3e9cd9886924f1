import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { simpleGit } from 'simple-git';
import { Failure } from '../../core/failure';
import { baseEnvironment } from '../agents/environment';
import { Locks } from '../async/locks';
import { unprivileged } from '../identity/unprivileged';

/** Agents run git too, so a lock is often held for an instant. It is never ours to delete. */
const LOCK_RETRY_DELAYS_MS = [30, 60, 120, 240, 480];
const LOCK_ERROR = /\.lock': File exists|could not lock|cannot lock ref/i;
/** A hook may leave a process behind that holds git's output open. */
const OUTPUT_GRACE_MS = 2000;
/** Inherited from a hook or an alias, these would point every command at another repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

/** A worktree lies deeper than its repository, and can take a file past Windows' 260 characters. */
const SYSTEM_CONFIG = process.platform === 'win32' ? { 'core.longpaths': 'true' } : {};

/** The exit code with which git refuses. */
export const FATAL = 128;

export interface GitOptions {
  /** The exit codes, besides 0, that are an answer rather than a failure. */
  expect?: number[];
  env?: Record<string, string>;
  /** Git settings for this one command. */
  config?: Record<string, string>;
  input?: string;
}

export interface GitResult {
  exitCode: number;
  /** Without the final newline. */
  stdout: string;
  stderr: string;
}

const queues = new Locks();

/** Runs a series of commands that change a repository's branches or its list of worktrees, after every series asked for before it. */
export function inRepositoryQueue<T>(root: string, work: () => Promise<T>): Promise<T> {
  return queues.run(root, work);
}

/** The one place that runs git. */
export async function runGit(cwd: string, args: string[], options: GitOptions = {}): Promise<GitResult> {
  if (!existsSync(cwd)) throw new Failure('not-found', `${cwd} has been moved or deleted.`);
  let result = await runOnce(cwd, args, options);
  for (const delayMs of LOCK_RETRY_DELAYS_MS) {
    if (result.exitCode === 0 || !LOCK_ERROR.test(result.stderr)) break;
    await delay(delayMs);
    result = await runOnce(cwd, args, options);
  }
  if (result.exitCode === 0 || options.expect?.includes(result.exitCode)) return result;
  if (result.stderr.includes('spawn git ENOENT'))
    throw new Failure('not-found', 'git is not installed, or is not on the PATH.');
  const verb = args.find((arg) => !arg.startsWith('-'));
  throw new Failure('failed', `git ${verb} failed in ${cwd}: ${result.stderr || result.stdout}`);
}

export async function git(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  return (await runGit(cwd, args, options)).stdout;
}

/** For commands that answer no with exit code 1. */
export async function gitSaysYes(cwd: string, args: string[]): Promise<boolean> {
  return (await runGit(cwd, args, { expect: [1] })).exitCode === 0;
}

async function runOnce(cwd: string, args: string[], options: GitOptions): Promise<GitResult> {
  const inherited = Object.entries(await baseEnvironment()).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  const env = {
    ...unprivileged(Object.fromEntries(inherited)),
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    ...options.env,
  };
  const config = { ...SYSTEM_CONFIG, ...options.config };
  const ending = { exitCode: 0, stderr: '' };
  const stdout = await simpleGit({
    baseDir: cwd,
    config: Object.entries(config).map((setting) => setting.join('=')),
    allowConfig: Object.keys(config),
    allowEnvironment: Object.keys(env),
    completion: { onExit: OUTPUT_GRACE_MS },
    input: () => options.input,
    errors(_error, { exitCode, stdErr }): undefined {
      Object.assign(ending, { exitCode, stderr: Buffer.concat(stdErr).toString().trim() });
    },
  })
    .env(env)
    // simple-git sleeps 50 ms after a command that printed nothing; an empty chunk counts as printing.
    .outputHandler((_command, output) => queueMicrotask(() => output.emit('data', Buffer.alloc(0))))
    .raw(args);
  return { ...ending, stdout: stdout.replace(/\r?\n$/, '') };
}
