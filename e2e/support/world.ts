import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { split } from 'shlex';
import { processesIn } from './processes';

export const PROJECT_ROOT = resolve(import.meta.dirname, '../..');
export const CLI = join(PROJECT_ROOT, 'out/main/clawteam.cjs');

const EXIT_TIMEOUT_MS = 10_000;
const SYSTEM_PATH = process.platform === 'win32' ? [process.env.PATH] : ['/usr/bin', '/bin'];
/** What Windows needs to start any program. */
const INHERITED = ['SystemRoot', 'ComSpec', 'PATHEXT'];

/** A list of arguments, or a line that is split as a shell would, with nothing expanded. */
export type Args = string | string[];

export interface RunOptions {
  /** The caller's agent name. */
  as?: string;
  env?: Record<string, string | undefined>;
  cwd?: string;
  input?: string;
  /** What to start the CLI through. */
  prefix?: string[];
}

export interface Outcome {
  /** The exit code, or the signal that ended it. */
  code: number | string;
  stdout: string;
  stderr: string;
}

export interface Started {
  child: ChildProcessWithoutNullStreams;
  done: Promise<Outcome>;
  /** What it has printed so far. */
  stdout(): string;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

const argsOf = (args: Args): string[] => (typeof args === 'string' ? split(args) : args);

/** A scratch user: a HOME, a data folder and an environment that holds nothing of the real one. */
export class World {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'sd-')));
  readonly home = this.folder('home');
  readonly dataDir = join(this.root, 'data');
  readonly cwd = this.folder('cwd');
  /** First on the PATH. */
  readonly bin = this.folder('bin');
  readonly env: Record<string, string> = {
    ...Object.fromEntries(INHERITED.flatMap((key) => (process.env[key] ? [[key, process.env[key]]] : []))),
    PATH: [this.bin, dirname(process.execPath), ...SYSTEM_PATH].join(delimiter),
    HOME: this.home,
    USERPROFILE: this.home,
    TMPDIR: this.folder('tmp'),
    LANG: 'C.UTF-8',
    CLAWTEAM_DATA_DIR: this.dataDir,
    // Nothing listens there, so no test reaches the real keychain.
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(this.root, 'bus')}`,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CEILING_DIRECTORIES: this.root,
  };
  /** The commands that start the built CLI and the built app. */
  cli = [process.execPath, CLI];
  app = [process.env.ELECTRON_EXEC_PATH, PROJECT_ROOT];
  /** What the app needs to reach the display, besides what this process has. */
  readonly display: Record<string, string> = {};
  /** Chromium's sandbox refuses to run as root, and needs user namespaces or an installed helper. */
  isSandboxed = false;
  /** Ends what a test has set up around this world, the latest first, once the daemon has stopped. */
  readonly beforeDisposal: (() => unknown)[] = [];
  readonly #started = new Set<Started>();

  constructor() {
    this.write(join(this.home, '.gitconfig'), '[user]\n\tname = Tester\n\temail = tester@example.com\n');
  }

  /** Starts the built CLI. */
  start(args: Args, { as, env, cwd = this.cwd, input, prefix = [] }: RunOptions = {}): Started {
    const [file, ...words] = [...prefix, ...this.cli, ...argsOf(args)];
    const child = spawn(file, words, {
      cwd,
      env: { ...this.env, CLAWTEAM_AGENT_NAME: as, ...env },
    });
    const printed = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        printed[stream] += text;
      });
    }
    child.stdin.on('error', () => {}).end(input);
    const done = once(child, 'close').then(([code, signal]) => {
      this.#started.delete(started);
      return { code: code ?? signal, ...printed };
    });
    const started: Started = {
      child,
      done,
      stdout: () => printed.stdout,
      stop: (signal) => {
        child.kill(signal);
        return done;
      },
    };
    this.#started.add(started);
    return started;
  }

  /** Runs the CLI to its end, whatever its exit code. */
  run(args: Args, options?: RunOptions): Promise<Outcome> {
    return this.start(args, options).done;
  }

  /** Runs a command that must succeed, with `--json`, and parses what it printed. */
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever the command printed
  async json<Result = any>(args: Args, options?: RunOptions): Promise<Result> {
    const { code, stdout, stderr } = await this.run(['--json', ...argsOf(args)], options);
    if (code !== 0) throw new Error(`clawteam ${argsOf(args).join(' ')} ended with ${code}\n${stdout}${stderr}`);
    return JSON.parse(stdout);
  }

  /** Runs a command that must fail, and gives its error message. */
  async error(args: Args, options?: RunOptions): Promise<string> {
    const { code, stdout, stderr } = await this.run(['--json', ...argsOf(args)], options);
    if (code !== 1) throw new Error(`clawteam ${argsOf(args).join(' ')} ended with ${code}\n${stdout}${stderr}`);
    return JSON.parse(stdout).error;
  }

  folder(name: string): string {
    const path = join(this.root, name);
    mkdirSync(path, { recursive: true });
    return path;
  }

  /** Here and in `read` and `write`, a relative path is in the data folder. */
  path(path: string): string {
    return resolve(this.dataDir, path);
  }

  read(path: string): string {
    return readFileSync(this.path(path), 'utf8');
  }

  write(path: string, content: string | object): string {
    const file = this.path(path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return file;
  }

  /** Puts a program on the PATH. Its source starts with a shebang. */
  executable(name: string, source: string): string {
    const file = join(this.bin, name);
    writeFileSync(file, source, { mode: 0o755 });
    return file;
  }

  /** Fills the data folder with one that ClawTeam wrote. */
  loadFixture(): void {
    cpSync(join(PROJECT_ROOT, 'e2e/fixtures/clawteam-home'), this.dataDir, { recursive: true });
  }

  git(args: Args, cwd: string): string {
    return execFileSync('git', argsOf(args), { cwd, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  /** Writes the files and commits everything. */
  commit(repo: string, files: Record<string, string>, message = 'Change files'): void {
    for (const [file, content] of Object.entries(files)) this.write(join(repo, file), content);
    this.git('add --all', repo);
    this.git(['commit', '--quiet', '--message', message], repo);
  }

  /** A repository on `main` with one commit. */
  repo(files: Record<string, string> = { 'README.md': 'hello\n' }, name = 'repo'): string {
    const repo = this.folder(name);
    this.git('init --quiet --initial-branch main', repo);
    this.commit(repo, files, 'Begin');
    return repo;
  }

  /** Stops the daemon and removes everything. Fails if a process is left; close a window first. */
  async dispose(): Promise<void> {
    await Promise.all([...this.#started].map((started) => started.stop('SIGKILL')));
    const stopped = await this.run('daemon stop');
    for (const end of this.beforeDisposal.toReversed()) await end();
    let left = processesIn(this.root);
    for (const deadline = Date.now() + EXIT_TIMEOUT_MS; left.length > 0 && Date.now() < deadline;) {
      await delay(25);
      left = processesIn(this.root);
    }
    for (const { pid } of left) process.kill(pid, 'SIGKILL');
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
    if (stopped.code !== 0) throw new Error(`daemon stop failed: ${stopped.stderr}`);
    if (left.length > 0) throw new Error(`Left running:\n${left.map(({ command }) => command).join('\n')}`);
  }
}
