import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect, test } from '../support/playwright';
import { PROJECT_ROOT, type World } from '../support/world';

const npm = (cwd: string, ...args: string[]): string => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();

const SOURCES: Record<string, (world: World) => string> = {
  'npm pack': ({ root }) => join(root, npm(PROJECT_ROOT, 'pack', '--silent', `--pack-destination=${root}`)),
  // It holds what has been committed.
  'a git address': () => `git+${pathToFileURL(PROJECT_ROOT)}`,
};

test.skip(process.platform === 'win32', 'npm puts its commands elsewhere.');

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, clawteam finishes the demo and swarmdeck opens the window`, async ({ world }) => {
    npm(
      world.cwd,
      'install',
      '--global',
      '--install-links',
      `--prefix=${world.root}`,
      '--loglevel=error',
      source(world),
    );
    world.cli = [join(world.bin, 'clawteam')];
    expect(await world.json('demo --auto-approve')).toMatchObject({ status: 'completed' });

    const { DISPLAY, XAUTHORITY, ELECTRON_EXEC_PATH } = process.env;
    // The Electron that is here already, instead of one more download.
    const electron = { ELECTRON_OVERRIDE_DIST_PATH: ELECTRON_EXEC_PATH.replace(/(\/Electron\.app.*|\/electron)$/, '') };
    const env = { ...world.env, DISPLAY, XAUTHORITY, ...electron };
    const app = spawn(join(world.bin, 'swarmdeck'), ['--remote-debugging-port=0'], { cwd: world.cwd, env });
    let printed = '';
    app.stderr.on('data', (text) => {
      printed += text;
    });
    try {
      await expect.poll(() => printed).toMatch(/ws:\/\/\S+\n/);
      const browser = await chromium.connectOverCDP(printed.match(/ws:\/\/\S+/)[0]);
      await expect.poll(() => browser.contexts()[0].pages()).toHaveLength(1);
      await expect(browser.contexts()[0].pages()[0].getByRole('progressbar').first()).toHaveText('5/5');
    } finally {
      if (app.kill()) await once(app, 'exit');
    }
  });
}
