import { execFile } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { OLDEST_NODE } from '../../core/limits';
import { runFolder } from '../../wire/holder';
import { ownBundle, ownRuntime } from '../../wire/own-files';
import { batchLauncher, shellLauncher } from '../installation/launcher-script';
import { writeText } from '../store/files';
import { baseEnvironment, findExecutable } from './environment';

/** The `clawteam` that agents find first on their PATH. */
export class Shim {
  #path?: Promise<string>;

  constructor(private readonly dataDir: string) {}

  /** An environment in which `clawteam` is ours, and works on this data folder. */
  async addTo(env: Record<string, string>): Promise<Record<string, string>> {
    this.#path ??= writeShim(this.dataDir);
    const shim = await this.#path;
    return {
      ...env,
      PATH: [dirname(shim), env.PATH].filter(Boolean).join(delimiter),
      CLAWTEAM_BIN: shim,
      CLAWTEAM_DATA_DIR: this.dataDir,
    };
  }
}

/** Gives its path. It runs on Node where there is one, which starts four times faster than Electron does as Node. */
async function writeShim(dataDir: string): Promise<string> {
  const node = process.versions.electron ? await findUsableNode() : process.execPath;
  const launcher = { runtime: node ?? ownRuntime(), client: ownBundle('clawteam'), isElectron: !node };
  const shim = join(runFolder(dataDir), 'bin', 'clawteam');
  // Written on Windows too, where some agents run their commands in Git Bash.
  await writeText(shim, shellLauncher(launcher), 0o755);
  if (process.platform !== 'win32') return shim;
  await writeText(`${shim}.cmd`, batchLauncher(launcher, process.env));
  return `${shim}.cmd`;
}

/** The program itself, since a version manager's `node` picks another in a folder that asks for one. */
async function findUsableNode(): Promise<string | undefined> {
  const env = await baseEnvironment();
  const node = await findExecutable('node', env);
  if (!node) return undefined;
  const ask = `parseInt(process.versions.node) >= ${OLDEST_NODE} ? process.execPath : ''`;
  try {
    return (
      (await promisify(execFile)(node, ['-p', ask], { env, timeout: 5000, windowsHide: true })).stdout.trim() ||
      undefined
    );
  } catch {
    return undefined;
  }
}
