import { existsSync, readFileSync, statSync } from 'node:fs';
import { finishDemo, startDemo } from '../support/demo';
import { expect } from '../support/playwright';
import { apt, built, test } from './support';

const deb = built('.deb');
test.skip(!deb, 'No .deb has been built.');

test('the .deb installs, runs the demo through a reinstall, and leaves the data when it is removed', async ({
  world,
  openApp,
}) => {
  expect(existsSync('/opt/swarmdeck'), 'This test would remove the Swarmdeck that is installed here.').toBe(false);
  apt('install', deb);
  try {
    expect(statSync('/opt/swarmdeck/chrome-sandbox')).toMatchObject({ uid: 0, mode: 0o104755 });
    expect(readFileSync('/usr/share/applications/swarmdeck.desktop', 'utf8')).toContain(
      'Exec=/opt/swarmdeck/swarmdeck',
    );
    world.use(['/usr/bin/clawteam'], ['/usr/bin/swarmdeck']);
    const app = await openApp();
    const page = await app.electron.evaluate(({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab').pid);
    expect(readFileSync(`/proc/${page}/status`, 'utf8')).toMatch(/^Uid:\t[1-9].*^NSpid:\t\d+\t\d+.*^Seccomp:\t2/ms);

    await startDemo(app);
    await expect(app.needsYou).toContainText('1');
    expect(world.read('run/bin/clawteam')).toContain('ELECTRON_RUN_AS_NODE');
    const [{ name: team }] = await world.json('team discover');
    const pids = async () => (await world.json(`agent list ${team}`)).map(({ pid }) => pid);
    const before = await pids();
    await app.quit();
    apt('reinstall', deb);
    expect(await pids()).toEqual(before);

    const again = await openApp();
    await finishDemo(again);
    // Only the keychain's native code can say this, so it was packaged and loads.
    expect(await world.error('key remove SOME_KEY')).toContain('DBus');
    await again.quit();
    await world.json('daemon stop');
  } finally {
    await world.run('daemon stop');
    apt('purge', 'swarmdeck');
    world.cli = ['/bin/true'];
  }
  expect(['/opt/swarmdeck', '/usr/bin/swarmdeck', '/usr/bin/clawteam'].filter(existsSync)).toEqual([]);
  expect(JSON.parse(world.read('swarmdeck.json'))).toBeTruthy();
  expect(existsSync(world.path('tasks'))).toBe(true);
});
