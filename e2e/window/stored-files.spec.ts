import { existsSync } from 'node:fs';
import { expect, test } from '../support/playwright';

const TASK_FILE = 'tasks/webapp/task-ade5ff49.json';

test.beforeEach(({ world }) => world.loadFixture());

test("ClawTeam's data folder opens with its pending requests, and a hand edit shows", async ({ world, openApp }) => {
  const app = await openApp();
  await app.openTab('Board');
  await app.openTeam('webapp');
  await expect(app.card('Blocked', 'Release notes — 发布说明')).toContainText('Waiting on Integration tests');

  await app.needsYou.click();
  const queue = app.dialog.getByRole('navigation', { name: 'Queue' }).getByRole('button');
  await expect(queue).toHaveText([/Plan from frontend.*webapp/, /Shut down analyst.*research/]);
  await expect(app.dialog.getByRole('listitem').first()).toHaveText('Render the list');
  await app.button('Close').click();

  world.write(TASK_FILE, { ...JSON.parse(world.read(TASK_FILE)), subject: 'Edited by hand', status: 'in_progress' });
  await expect(app.card('In progress', 'Edited by hand')).toBeVisible();
  await expect(app.column('Pending').getByRole('listitem')).toHaveCount(0);
});

for (const file of [TASK_FILE, 'teams/webapp/config.json', 'workspaces/webapp/workspace-registry.json']) {
  test(`a truncated ${file} is reported by path until it is repaired`, async ({ world, openApp }) => {
    if (!existsSync(world.path(file)))
      world.write(file, { team_name: 'webapp', repo_root: world.repo(), workspaces: [] });
    const whole = world.read(file);
    const app = await openApp();
    await app.openTeam('webapp');
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('webapp');

    world.write(file, whole.slice(0, 20));
    await expect(app.page.getByRole('alert')).toContainText(world.path(file));
    await app.openTab('Board');
    await expect(app.card('In progress', 'Implement the API')).toBeVisible();
    expect(world.read(file)).toBe(whole.slice(0, 20));

    world.write(file, whole);
    await expect(app.page.getByRole('alert')).toHaveCount(0);
  });
}

test('cleaning up a team removes it, and the window moves on to the next', async ({ world, openApp }) => {
  const app = await openApp();
  await app.openTeam('webapp');
  await app.button('Team actions').click();
  await app.page.getByRole('menuitem', { name: 'Clean up team' }).click();
  await app.button('Clean up', app.dialog).click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('research');
  expect(await world.json('team discover')).toMatchObject([{ name: 'research' }]);
});
