import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { killAllIn } from '../support/fleet';
import { PROJECT_ROOT, type World } from '../support/world';

/** Only the files that `deploy/Dockerfile` puts into the image. */
function installWorker(world: World): string {
  for (const part of ['out/main', 'node_modules/node-pty']) {
    const copy = join(world.root, 'image', part);
    if (!existsSync(copy)) cpSync(join(PROJECT_ROOT, part), copy, { recursive: true });
  }
  return join(world.root, 'image/out/main/clawteam.cjs');
}

/** A container's command, run as a process with a folder of its own and nothing of the supervisor's environment. */
export class ContainerProcess {
  readonly #child: ChildProcess;
  readonly #root: string;
  readonly ended: Promise<void>;
  log = '';
  exitCode?: number;

  constructor(world: World, name: string, [program, ...args]: string[], env: Record<string, string>) {
    if (program !== 'clawteam') throw new Error(`The image has no ${program}.`);
    const root = world.folder(`container-${name}-root`);
    const { PATH, TMPDIR, GIT_CONFIG_NOSYSTEM } = world.env;
    this.#root = root;
    this.#child = spawn(process.execPath, [installWorker(world), ...args], {
      cwd: root,
      env: { PATH, TMPDIR, GIT_CONFIG_NOSYSTEM, ...env, HOME: root, CLAWTEAM_DATA_DIR: root },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#child.stderr?.on('data', (text) => {
      this.log += text;
    });
    this.ended = once(this.#child, 'exit').then(([code]) => {
      this.exitCode = code ?? 137;
    });
    world.beforeDisposal.push(() => this.kill());
  }

  async kill(): Promise<void> {
    await killAllIn(this.#root);
    await this.ended;
  }
}
