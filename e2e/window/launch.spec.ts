import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { join as joinCommand } from 'shlex';
import { finishDemo, startDemo } from '../support/demo';
import { expect, test } from '../support/playwright';
import { isRunning } from '../support/processes';
import { scriptedCommand } from '../support/scripted';

const PAIR_TEMPLATE = `
[template]
description = "One builds and the other checks"
leader = { name = "lead" }
agents = [{ name = "builder" }]
tasks = [
  { id = "build", subject = "Build it", owner = "builder" },
  { subject = "Check it", owner = "lead", blocked_by = ["build"] },
]
`;

test('a team is launched from the dialog and supervised to a shutdown', async ({ world, openApp }) => {
  world.write(join(world.home, '.clawteam/templates/pair.toml'), PAIR_TEMPLATE);
  world.repo(undefined, 'home/shop');
  const builder = [
    { do: 'awaitLine' },
    { do: 'plan', text: '## Approach\n\nWrite **one** file.' },
    { do: 'start' },
    { do: 'write', file: 'built.txt', text: 'done\n' },
    { do: 'commit', message: 'Build it' },
    { do: 'awaitLine' },
    { do: 'complete' },
    { do: 'clawteam', args: ['lifecycle', 'request-shutdown', '{team}', '{agent}', '{agent}', '--reason', 'All done'] },
  ] as const;
  const app = await openApp();
  const { dialog } = app;

  await test.step('launch', async () => {
    await app.button('New team').click();
    await dialog.getByLabel('Goal').fill('Build a thing');
    await dialog.getByLabel('Template').selectOption('pair');
    await expect(dialog.getByRole('list', { name: 'Roster' }).getByRole('listitem')).toHaveText(['lead', 'builder']);
    await dialog.getByLabel('Repository').fill('~/shop');
    await expect(dialog).toContainText('branched from main');
    await dialog
      .getByLabel('Agent command')
      .fill(joinCommand(scriptedCommand(world, { agents: { builder: [...builder] } })));
    await dialog.getByLabel('Team name').fill('web');
    await dialog.getByRole('switch', { name: 'Require a plan' }).click();
    await app.button('Launch').click();
    await app.openTab('Board');
    await expect(app.card('Blocked', 'Check it')).toContainText('Waiting on Build it');
    await expect(app.page.getByRole('main')).toContainText('Build a thing');
  });
  const { pid, cwd } = (await world.json('agent list web')).find(({ name }) => name === 'builder');
  expect(world.git('branch --show-current', cwd)).toBe('clawteam/web/builder');

  await test.step('type into a tile', async () => {
    await app.openTab('Terminals');
    await expect(app.screen('builder')).toContainText('Scripted agent');
    await app.typeInto('builder', 'hello');
    await expect(app.screen('builder')).toContainText('You typed: hello');
    await expect(app.screen('lead')).not.toContainText('You typed');
  });

  await test.step('reject the plan, then approve the next', async () => {
    await expect(app.needsYou).toHaveText('Needs you 1');
    await app.needsYou.click();
    await expect(dialog.getByRole('heading', { name: 'Approach' })).toBeVisible();
    await dialog.getByLabel('Note').fill('Add a test');
    await app.button('Reject').click();
    await expect(app.page.getByRole('main', { includeHidden: true })).toContainText('Revising the plan');
    // The dialog stays open if the next plan is there already.
    await app.page.keyboard.press('Escape');
    await expect(app.needsYou).toHaveText('Needs you 1');
    const [{ id }] = await world.json('task list web --owner builder');
    expect(await world.error(`task update web ${id} --status in_progress`, { as: 'builder' })).toMatch(/approved plan/);
    await app.needsYou.click();
    await expect(dialog).toContainText('Noted: Add a test');
    await app.button('Approve').click();
  });

  await test.step('see a node and a card unblock', async () => {
    await app.openTab('Graph');
    await expect(app.node('Build it')).toContainText('In progress');
    await expect(app.node('Check it')).toContainText('Blocked');
    await world.json(['agent', 'type', 'web', 'builder', 'finish\r']);
    await expect(app.node('Check it')).toContainText('Pending');
    await app.openTab('Board');
    await expect(app.card('Pending', 'Check it')).not.toContainText('Waiting on');
  });

  await test.step('approve the shutdown', async () => {
    await app.openTab('Terminals');
    await expect(app.needsYou).toHaveText('Needs you 1');
    await app.needsYou.click();
    await expect(dialog.getByRole('article')).toContainText(/Shut down builder.*All done/);
    expect(isRunning(pid)).toBe(true);
    await app.button('Approve').click();
    await expect(app.tile('builder').getByRole('status')).toContainText('builder was stopped');
    expect(isRunning(pid)).toBe(false);
  });
});

test('a launch that cannot work says why, makes nothing and keeps what was typed', async ({ world, openApp }) => {
  const app = await openApp();
  const { dialog } = app;
  await app.button('New team').click();
  await dialog.getByLabel('Goal').fill('Build a thing');
  await dialog.getByLabel('Repository').fill(world.folder('plain'));
  await expect(dialog.getByRole('alert')).toContainText('git init');

  const repo = world.repo();
  await app.electron.evaluate(({ dialog: system }, folder) => {
    system.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, repo);
  await app.button('Browse').click();
  await expect(dialog).toContainText('branched from main');
  await dialog.getByLabel('Agent command').fill('no-such-agent');
  await app.button('Launch').click();
  await expect(dialog.getByRole('alert')).toContainText('no-such-agent');
  await expect(dialog.getByLabel('Goal')).toHaveValue('Build a thing');
  expect(await world.json('team discover')).toEqual([]);
});

test('the demo runs to its end by click, and Land leaves a program that works', async ({ world, openApp }) => {
  const app = await openApp();
  await startDemo(app);
  await finishDemo(app);

  await app.page.keyboard.press('Escape');
  await app.fromTeamMenu('Clean up team');
  await expect(app.dialog).toContainText(/Its changes to \d+ files have not landed on main/);
  await app.button('Cancel').click();
  await app.openTab('Overview');
  await app.button('Land it…').click();
  await expect(app.dialog.getByRole('list', { name: 'Files' })).toContainText('wordbars/test.mjs');
  await app.button('Land', app.dialog).click();
  await expect(app.dialog.getByRole('status')).toContainText('Landed on main');
  await app.button('Done').click();
  await expect(app.button('Clean up team…')).toBeVisible();
  const [{ name: team }] = await world.json('team discover');
  const cwd = world.path(`demo/${team}/repo`);
  expect(spawnSync(process.execPath, ['wordbars/test.mjs'], { cwd }).status).toBe(0);
});
