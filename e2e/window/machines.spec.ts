import { join } from 'node:path';
import { Cable, TestWorker } from '../support/fleet';
import { expect, test } from '../support/playwright';
import { scriptedCommand } from '../support/scripted';
import { World } from '../support/world';

test('a role is placed on a worker, which is watched, drained and removed; and a shared server is used', async ({
  world,
  openApp,
}) => {
  const command = scriptedCommand(world, { agents: { '*': [{ do: 'awaitLine' }, { do: 'awaitLine' }] } });
  const roles = '[template.leader]\nname = "lead"\n[[template.agents]]\nname = "coder"';
  world.write(
    join(world.home, '.clawteam/templates/software-dev.toml'),
    `[template]\ncommand = ${JSON.stringify(command)}\n${roles}`,
  );
  const app = await openApp();
  const { page } = app;
  const row = (name: string) => page.getByRole('article', { name });

  await app.button('Machines').click();
  await page.getByLabel('Reachable from').selectOption('This computer');
  await page.getByLabel('Port').fill('0');
  await app.button('Start listening').click();
  await app.button('Invite a worker').click();
  await expect(row('Token').locator('code')).toHaveCount(2);
  const [line, token] = await row('Token').locator('code').allTextContents();
  const cable = await Cable.to(line.split(' ').at(-1));
  await new TestWorker(world, 'gpu-box', { url: cable.url, token }).start();
  await app.button('Revoke').click();
  await expect(row('Token')).toHaveCount(0);

  await app.button('New team').first().click();
  await page.getByLabel('Goal').fill('Work');
  await page.getByLabel('Repository').fill(world.repo());
  await page.getByLabel('Team name').fill('t');
  await page.getByText('Where each role runs').click();
  await page.getByLabel('coder runs on').selectOption('A worker');
  await app.button('Launch').click();
  await app.openTab('Terminals');
  await expect(app.tile('coder')).toContainText('Idle');
  await app.typeInto('coder', 'before');
  await expect(app.screen('coder')).toContainText('You typed: before');
  cable.pull();
  await expect(app.tile('coder')).toContainText('Unreachable');
  cable.plug();
  await expect(app.tile('coder')).toContainText('Idle');
  await app.typeInto('coder', 'after');
  await expect(app.screen('coder')).toContainText(/You typed: before.*You typed: after/);

  await app.button('Machines').click();
  await expect(row('gpu-box')).toContainText(/1 of 8 agents.* cores.*Ready.*coder/);
  await app.button('Drain').click();
  await expect(row('gpu-box')).toContainText('Draining');
  await world.error(['spawn', '-t', 't', '-n', 'late', '--placement', 'worker', 'pty', 'cat'], {
    cwd: join(world.root, 'repo'),
  });
  await expect(page.getByRole('region', { name: 'Latest failures' })).toContainText('gpu-box is draining');
  await app.button('Remove').click();
  await app.button('Stop and remove').click();
  await expect(row('gpu-box')).toHaveCount(0);

  const server = new World();
  world.beforeDisposal.push(() => server.dispose());
  await server.json('team spawn-team shared');
  await server.json('machine listen --port 0');
  const ada = await server.json('person add ada');
  const wire = await Cable.to(ada.url);
  await app.button('Settings').click();
  await app.button('Shared server').click();
  await page.getByLabel("Server's address").fill(wire.url);
  await page.getByLabel('Your token').fill(ada.token);
  await app.button('Connect').click();
  const teams = page.getByRole('navigation', { name: 'Teams' });
  await expect(teams).toContainText('shared');
  wire.pull();
  await expect(page.getByRole('alert')).toContainText('Connection lost');
  wire.plug();
  await expect(teams).toContainText('shared');
  await server.json('person remove ada');
  await expect(page.getByRole('alert')).toContainText('does not know this token');
  await app.button('Use this computer instead').click();
  await expect(teams).not.toContainText('shared');
});
