import { join } from 'node:path';
import { expect, test } from '../support/playwright';
import { serveRelease } from '../support/releases';

test('an update is offered until the person turns that off, and Settings adds the command', async ({
  world,
  openApp,
}) => {
  using releases = await serveRelease(world, 'v99.1.0');
  // Another program of that name, in a folder that is not on the PATH.
  const path = world.write(join(world.home, '.local/bin/clawteam'), 'the other');
  const app = await openApp();
  await expect(app.page.getByText('Swarmdeck 99.1.0 is out.', { exact: true })).toBeVisible();
  await app.electron.evaluate(({ shell }) => {
    shell.openExternal = async (url) => void Object.assign(globalThis, { opened: url });
  });
  await app.button('Download').click();
  await expect.poll(() => app.electron.evaluate(() => globalThis.opened)).toBe(releases.latest.html_url);

  await app.button('Settings').click();
  await app.button('Installation').click();
  await app.button('Replace').click();
  await expect(app.page.getByText('Put its folder on your PATH to use it.')).toBeVisible();
  expect(world.read(path)).toContain('clawteam.cjs');
  expect(world.read(`${path}.before-swarmdeck`)).toBe('the other');

  await app.page.getByRole('switch', { name: 'Look for updates at start' }).click();
  const asked = releases.requests;
  await app.page.reload();
  await app.button('Settings').click();
  await app.button('Installation').click();
  await expect(app.page.getByText('99.1.0 is out. Agents keep running')).toBeVisible();
  expect(releases.requests).toBe(asked + 1);
});
