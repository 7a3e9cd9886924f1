import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { IS_ROOT, OrdinaryWorld } from '../support/ordinary-world';
import { test as base } from '../support/playwright';
import { PROJECT_ROOT } from '../support/world';

const DIST = join(PROJECT_ROOT, 'dist');
/** What the launcher scripts and the demo call. */
const TOOLS = ['git', 'dirname', 'readlink', 'sh'];

export const run = (file: string, ...args: string[]): string => execFileSync(file, args, { encoding: 'utf8' });

export const apt = (...args: string[]): string =>
  IS_ROOT ? run('apt-get', '-qqy', ...args) : run('sudo', 'apt-get', '-qqy', ...args);

/** What `npm run package` has made in this format, for this processor. */
export function built(extension: string): string | undefined {
  const fits = (name: string) => name.endsWith(extension) && name.includes('arm64') === (process.arch === 'arm64');
  const name = existsSync(DIST) && readdirSync(DIST).find(fits);
  return name ? join(DIST, name) : undefined;
}

/** An ordinary user who has git and no Node. */
class Newcomer extends OrdinaryWorld {
  override isSandboxed = true;

  constructor() {
    super();
    // With TERM set, the PATH is taken as it is instead of from a login shell.
    this.env.TERM = 'dumb';
    this.env.LOCALAPPDATA = this.folder('local-data');
    if (process.platform === 'win32') return;
    for (const tool of TOOLS) symlinkSync(which.sync(tool), join(this.bin, tool));
    this.env.PATH = this.bin;
  }

  /** Takes the app from where it has been unpacked or installed. */
  useApp(folder: string): void {
    const [executable, resources] = {
      darwin: ['Swarmdeck.app/Contents/MacOS/Swarmdeck', 'Swarmdeck.app/Contents/Resources'],
      win32: ['Swarmdeck.exe', 'resources'],
      linux: ['swarmdeck', 'resources'],
    }[process.platform].map((path) => join(folder, path));
    const cli = join(resources, 'bin/clawteam');
    this.use(process.platform === 'win32' ? ['cmd.exe', '/d', '/c', `${cli}.cmd`] : [cli], [executable]);
  }
}

export const test = base.extend<{ world: Newcomer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  world: async ({}, use) => {
    const world = new Newcomer();
    await use(world);
    await world.dispose();
  },
});
