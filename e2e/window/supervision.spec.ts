import { join } from 'node:path';
import { expect, test } from '../support/playwright';
import { scriptedCommand } from '../support/scripted';

const request = (id: string, kind: string, detail: object) => ({
  ...{ id, kind, detail, agent: 'ann', requestedBy: 'ann', summary: 'A request' },
  ...{ createdAt: new Date().toISOString(), state: 'pending' },
});

test('a team is steered from the window', async ({ world, openApp }) => {
  await world.json('team spawn-team web -n lead');
  await world.json('team set web approvals human');
  const { id } = await world.json('task create web Store -o ann');
  const command = scriptedCommand(world, { agents: { '*': [{ do: 'start' }] }, readsMail: false });
  await world.json(['spawn', '-t', 'web', '-n', 'ann', 'pty', '--', ...command]);
  const app = await openApp();
  await app.openTab('Board');
  const { dialog, page } = app;
  const row = page.getByRole('navigation', { name: 'Agents' }).getByRole('button', { name: 'ann' });
  const mail = async (name = 'ann') => (await world.json(`inbox peek web --agent ${name}`)).messages.at(-1)?.content;
  const menu = async (item: string) => {
    await app.button('Team actions').click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  // A request that came before the dialog had closed would take the answered one's place in it.
  const answer = async (label: string) => {
    await app.button(label).click();
    await expect(dialog).toHaveCount(0);
  };

  await test.step('state, pause and resume', async () => {
    await expect(app.card('In progress', 'Store')).toContainText(/Idlefor \d+ s/);
    await app.button('Pause all').click();
    await expect(app.card('In progress', 'Store')).toContainText('Paused: ');
    await app.button('Resume all').click();
    await expect(row).toContainText('Idle');
  });

  await test.step('a question with options', async () => {
    await world.json(`ask web "Which database?" --option SQLite --option Postgres --task ${id}`, { as: 'ann' });
    await expect(app.card('Blocked', 'Store')).toContainText('Waits for you: Which database?');
    await app.needsYou.click();
    await expect(app.button('Answer')).toBeDisabled();
    await expect(app.button('Dismiss', dialog)).toBeEnabled();
    await dialog.getByRole('radio', { name: 'Postgres' }).check();
    await answer('Answer');
    await expect(app.card('In progress', 'Store')).toBeVisible();
    expect(await mail()).toBe('You asked: Which database?\nPostgres');
  });

  await test.step('several questions', async () => {
    const questions = [{ text: 'Which systems?', options: ['Linux', 'macOS'], isMultiple: true }, { text: 'Name?' }];
    world.write('teams/web/swarmdeck/approvals/many.json', request('many', 'question', { questions }));
    await expect(app.needsYou).toHaveText('Needs you 1');
    await app.needsYou.click();
    for (const name of ['Linux', 'macOS']) await dialog.getByRole('checkbox', { name }).check();
    await expect(app.button('Answer')).toBeDisabled();
    await dialog.getByLabel('Your answer').fill('Shelf');
    await answer('Answer');
    await expect.poll(mail).toContain('Linux, macOS\nShelf');
  });

  await test.step('a permission, allowed for the team', async () => {
    const detail = { tool: 'Bash', subject: 'make **all** <b>\u202e', rules: ['make *'] };
    world.write('teams/web/swarmdeck/approvals/make.json', request('make', 'permission', detail));
    await expect(app.needsYou).toHaveText('Needs you 1');
    await app.needsYou.click();
    await expect(dialog.locator('pre')).toHaveText('make **all** <b>\\u{202e}');
    await answer('Allow for this team');
    await menu('Team settings');
    await expect(dialog.getByLabel('Never ask before')).toHaveValue('make *');
    await app.button('Cancel').click();
  });

  await test.step('settings, cost and the budget', async () => {
    await menu('Team settings');
    await dialog.getByLabel('Budget').fill('five');
    await dialog.getByLabel('Input price').fill('4');
    await app.button('Save').click();
    await expect(dialog.getByRole('alert')).toHaveText('Budget ($): Enter a number.');
    await dialog.getByLabel('Budget').fill('5');
    await app.button('Save').click();
    await world.json('cost report web --input-tokens 1000000', { as: 'ann' });
    const cost = page.getByRole('button', { name: 'of $' });
    await expect(cost).toHaveText('1M tokens ·~$4.00 of $5.0080%');
    await app.card('In progress', 'Store').click();
    await expect(app.inspector).toContainText(/~\$4.00 estimated.*1,000,000 in, 0 out/);

    await world.json('cost report web --cost-cents 150', { as: 'ann' });
    await expect(app.card('In progress', 'Store')).toContainText('Paused: The budget is spent');
    await app.needsYou.click();
    await dialog.getByLabel('New budget').fill('12');
    await answer('Approve');
    await expect(cost).toHaveText(/~\$5.50 of \$12.00$/);
  });

  await test.step('a request that was only logged', async () => {
    await world.json('lifecycle request-shutdown web ann ann', { as: 'ann' });
    await app.openTab('Inbox');
    await expect(page.getByRole('log').getByRole('article').last()).toHaveText(/^annYoushutdown request.*Logged/);
  });

  await test.step('stop all, and resume with one click', async () => {
    await menu('Stop all agents');
    const banner = page.getByRole('region', { name: 'Interrupted agents' });
    await expect(banner).toContainText('1 agent was cut off');
    await app.button('Resume', banner).click();
    await expect(row).toContainText('Idle');
    await expect(banner).toBeHidden();
  });

  await test.step('a usage limit says when it ends, or waits in the queue', async () => {
    const limited = async (name: string, notice: string) => {
      const task = await world.json(`task create web Limited -o ${name}`);
      const script = `clawteam task update web ${task.id} -s in_progress; echo "Usage limit reached. ${notice}"`;
      await world.json(['spawn', '-t', 'web', '-n', name, 'pty', world.executable(name, `#!/bin/sh\n${script}\n`)]);
      return page.getByRole('navigation', { name: 'Agents' }).getByRole('button', { name });
    };
    await expect(await limited('bob', 'Try again in 3 hours.')).toContainText(/resumes at .* · Usage limit/);
    await expect(await limited('cy', 'Try again in 55 seconds.')).toContainText(/resumes in \d+ s/);
    await limited('dee', '');
    await app.needsYou.click();
    await dialog.getByRole('button', { name: 'dee is stuck' }).click();
    await expect(dialog.getByRole('article')).toContainText('usage limit');
    await dialog.getByLabel('Note').fill('Try once more');
    await app.button('Approve').click();
    await expect.poll(() => mail('dee')).toBe('Try once more');
  });
});

test('New team proposes safe settings, shows what will run, and mixes CLIs', async ({ world, openApp }) => {
  world.write(
    join(world.home, '.clawteam/templates/pair.toml'),
    '[template]\npermissions = "full"\nallowed = ["make *"]\nleader = { name = "lead" }\nagents = [{ name = "builder", type = "coder" }, { name = "checker" }]',
  );
  for (const name of ['claude', 'gemini', 'mine']) world.executable(name, '#!/bin/sh\nexec cat\n');
  await world.json('profile set cheap --command mine');
  const repo = world.repo({ 'package.json': '{"scripts": {"test": "true"}}' });
  const app = await openApp();
  const { dialog } = app;
  await app.button('New team').click();
  await dialog.getByLabel('Goal').fill('Build a thing');
  await dialog.getByLabel('Template').selectOption('pair');
  await dialog.getByLabel('Repository').fill(repo);
  await dialog.getByLabel('Team name').fill('web');
  await expect(dialog.getByLabel('Gates')).toHaveValue('npm run test');
  await expect(dialog).toContainText('They run code that agents wrote');
  await expect(dialog.getByLabel('Permissions')).toHaveValue('safe');
  await expect(dialog.getByLabel('Never ask before')).toHaveValue('make *');
  await dialog.getByLabel('Gates').fill('npm run test\n\n true ');
  await dialog.getByLabel('Review').selectOption('By you');
  await dialog.getByText('A CLI or profile for each role').click();
  await dialog.getByLabel('builder runs', { exact: true }).selectOption('Gemini CLI');
  await app.button('Profile cheap').click();
  await expect(dialog.getByLabel('Agent command')).toHaveValue('');
  await dialog.getByLabel('checker runs', { exact: true }).selectOption('Claude Code');
  await app.button('Launch').click();

  await expect(app.page.getByRole('button', { name: '$0.00 of $20.00' })).toBeVisible();
  await expect(dialog).toBeHidden();
  const clis = (await world.json('agent list web')).map(({ name, cli }) => `${name} ${cli}`);
  expect(clis.sort()).toEqual(['builder Gemini CLI', 'checker Claude Code', 'lead mine']);
  expect(JSON.parse(world.read('teams/web/swarmdeck/team.json')).settings).toMatchObject({
    permissions: 'safe',
    gates: ['npm run test', 'true'],
    review: 'human',
  });

  await app.button('New task').click();
  await dialog.getByLabel('Subject').fill('Parse');
  await dialog.getByLabel('Role').selectOption('coder');
  await app.button('Create task').click();
  await expect.poll(() => world.json('task list web')).toMatchObject([{ subject: 'Parse', role: 'coder' }]);
});
