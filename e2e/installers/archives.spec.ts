import { execFileSync } from 'node:child_process';
import { readdirSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { finishDemo, startDemo } from '../support/demo';
import { expect } from '../support/playwright';
import { processesIn } from '../support/processes';
import { built, run, test } from './support';

/** Each puts the app in a folder. */
const UNPACK: Record<string, (file: string, folder: string) => unknown> = {
  '.tar.gz': (file, folder) => run('tar', '-xzf', file, '--strip-components=1', '-C', folder),
  '.AppImage': (file, folder) => {
    execFileSync(file, ['--appimage-extract'], { cwd: folder, stdio: 'ignore' });
    run('cp', '-a', `${folder}/squashfs-root/.`, folder);
  },
  '.zip': (file, folder) => run('ditto', '-x', '-k', file, folder),
  '.dmg': (file, folder) => {
    run('hdiutil', 'attach', file, '-mountpoint', `${folder}-mount`);
    run('ditto', `${folder}-mount/Swarmdeck.app`, `${folder}/Swarmdeck.app`);
    run('hdiutil', 'detach', `${folder}-mount`);
  },
  '.exe': (file, folder) => execFileSync(file, ['/S', `/D=${folder}`], { windowsVerbatimArguments: true }),
};

for (const [extension, unpack] of Object.entries(UNPACK)) {
  const file = built(extension);
  if (!file) continue;
  test(`the app from the ${extension} finishes the demo`, async ({ world, openApp }) => {
    const folder = world.folder('my apps');
    unpack(file, folder);
    world.useApp(folder);
    const app = await openApp();
    await startDemo(app);
    await finishDemo(app);
    expect(await world.json('team discover')).toHaveLength(1);
  });
}

test('agents outlive the mount of an AppImage, and inherit nothing of it', async ({ world, openApp }) => {
  test.skip(process.platform !== 'linux');
  // As an AppImage starts the app, but from a plain folder: mounting one needs FUSE.
  const mount = world.folder('mount');
  UNPACK['.tar.gz'](built('.tar.gz'), mount);
  world.useApp(mount);
  const appImage = { APPDIR: mount, APPIMAGE: '/opt/Swarmdeck.AppImage', ARGV0: 'x', PATH: `${mount}:${world.bin}` };
  const app = await openApp(appImage);
  await startDemo(app);
  await expect(app.needsYou).toContainText('1');
  await app.quit();
  rmSync(mount, { recursive: true });

  const store = join(world.home, '.local/share/swarmdeck/runtime');
  world.useApp(join(store, 'current'));
  const [{ name: team }] = await world.json('team discover');
  const agents = await world.json(`agent list ${team}`);
  expect(agents.filter(({ state }) => state === 'exited')).toEqual([]);
  expect(world.read(`/proc/${agents[0].pid}/environ`)).not.toMatch(/APPIMAGE|ARGV0|\/mount/);
  const runtimes = processesIn(world.root).map(({ pid }) => readlinkSync(`/proc/${pid}/exe`));
  expect(runtimes).toContain(realpathSync(join(store, 'current/swarmdeck')));
  expect(runtimes.filter((runtime) => runtime.startsWith(mount))).toEqual([]);

  await finishDemo(await openApp());
  expect(readdirSync(store)).toHaveLength(2);
});
