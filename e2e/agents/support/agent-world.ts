import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { IS_ROOT, OrdinaryWorld } from '../../support/ordinary-world';
import { PROJECT_ROOT } from '../../support/world';

const CLIS = 'e2e/agents/clis/node_modules';

/** Where the built app, Node, Electron and the pinned agent CLIs are. */
export class Programs {
  readonly project: string = PROJECT_ROOT;
  readonly node = process.execPath;
  readonly electron = process.env.ELECTRON_EXEC_PATH ?? '';

  /** Root's files may be out of an unprivileged user's reach, so they are linked into a folder that is not. */
  constructor() {
    if (!IS_ROOT) return;
    this.project = mkdtempSync(join(tmpdir(), 'sd-programs-'));
    for (const part of ['package.json', 'out', 'resources', 'node_modules/node-pty', CLIS]) {
      if (existsSync(join(PROJECT_ROOT, part))) this.#link(join(PROJECT_ROOT, part), part);
    }
    this.node = this.#link(this.node, 'node/node');
    this.electron = join(this.#link(dirname(this.electron), 'electron'), basename(this.electron));
    execFileSync('chmod', ['-R', 'a+rX', this.project]);
  }

  dispose(): void {
    if (IS_ROOT) rmSync(this.project, { recursive: true, force: true });
  }

  #link(source: string, name: string): string {
    const target = join(this.project, name);
    mkdirSync(dirname(target), { recursive: true });
    if (spawnSync('cp', ['-RHl', source, target]).status === 0) return target;
    // Hard links cannot cross file systems.
    rmSync(target, { recursive: true, force: true });
    execFileSync('cp', ['-RH', source, target]);
    return target;
  }
}

/** A world with the pinned agent CLIs on its PATH. */
export class AgentWorld extends OrdinaryWorld {
  readonly project = this.repo();

  constructor({ project, node, electron }: Programs) {
    super();
    this.env.PATH = [this.bin, join(project, CLIS, '.bin'), dirname(node), '/usr/bin', '/bin'].join(delimiter);
    this.env.SHELL = '/bin/bash';
    // As if started from a terminal, so that no login shell adds this machine's own programs.
    this.env.TERM = 'xterm-256color';
    this.use([node, join(project, 'out/main/clawteam.cjs')], [electron, project]);
  }
}
