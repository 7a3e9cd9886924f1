import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Step } from '../../src/core/scripts/script';
import { expect, test } from '../support/playwright';
import { PROJECT_FILES } from '../support/project-files';
import { startReceiver } from '../support/receiver';
import { scriptedCommand } from '../support/scripted';
import { PROJECT_ROOT } from '../support/world';

const ROADMAP = `Our plans.
- [ ] id:1 agents:developer Write the parser
- [ ] id:2 agents:qa depends:1 Test the parser
- [ ] id:3 agents:developer depends:2 Write the <b>guide</b>
`;

const DEEP = ['packages', 'customer-facing-web-application', 'order-history-components', 'line-item-details', 'tests'];

const work = (file: string): Step[] => [{ do: 'start' }, { do: 'write', file, text: file }, { do: 'complete' }];

test('a cloned project has its roadmap imported and run to the end', async ({ world, openApp }) => {
  const { 'tasks/plan.md': _plan, ...files } = PROJECT_FILES;
  const origin = world.repo({ ...files, 'ROADMAP.md': ROADMAP, [`${DEEP.join('/')}/a.js`]: '' }, 'shop');
  const repo = world.path('clones/shop');
  const hook = await startReceiver();
  await world.json('team spawn-team web -n lead');
  const app = await openApp({
    PATH: [world.env.PATH, join(PROJECT_ROOT, 'node_modules/.bin')].join(delimiter),
    DO_NOT_TRACK: '1',
  });
  const { page, dialog } = app;
  const inFiles = (name: string) => app.button(name, page.getByRole('list', { name: 'Files' })).click();

  await test.step('the project is cloned, and its team is grouped under it', async () => {
    await app.button('Projects').click();
    await app.button('Add a project').click();
    await app.choose('From a URL');
    await dialog.getByLabel('URL', { exact: true }).fill(pathToFileURL(origin).href);
    await app.button('Clone').click();
    await inFiles('ROADMAP.md');
    await expect(page.getByLabel('projects/shop/ROADMAP.md')).toHaveValue(ROADMAP);
    await app.resize(1024, 700);
    for (const name of DEEP) await inFiles(name);
    await expect(app.button(DEEP.at(-2), page.getByRole('navigation', { name: 'Path' }))).toBeInViewport({ ratio: 1 });
    await app.resize(1440, 900);
    const agents = { ann: [...work('parser.js'), ...work('guide.md')], bob: work('parser.test.js') };
    const command = scriptedCommand(world, { agents });
    for (const [name, role] of Object.entries({ ann: 'developer', bob: 'qa' }))
      await world.json(['spawn', '-t', 'web', '-n', name, '--role', role, '--repo', repo, 'pty', '--', ...command]);
    await expect(page.getByRole('group', { name: 'shop' })).toContainText('web');
  });

  await test.step('a note and a role are written', async () => {
    await app.choose('Notes');
    for (const name of ['web', 'ann']) await inFiles(name);
    await page.getByLabel('New file').fill('style');
    await page.keyboard.press('Enter');
    await page.getByLabel('notes/web/ann/style.md').fill('Short names');
    await app.button('Save').click();
    await inFiles('style.md');
    expect(world.read('notes/web/ann/style.md')).toBe('Short names');
    await app.choose('Roles');
    await inFiles('qa.md');
    await page.getByLabel('roles/qa.md').fill('Try everything.');
    await app.button('Save').click();
    await expect.poll(() => world.json('role show qa')).toMatchObject({ instructions: 'Try everything.' });
  });

  await test.step('a webhook is added', async () => {
    await app.button('Settings').click();
    await app.button('Notifications').click();
    await page.getByLabel('Send by').selectOption('Webhook');
    await page.getByLabel('Address').fill(hook.url);
    await page.getByLabel('Started').uncheck();
    await app.button('Add channel').click();
    await app.button('Test').click();
    await expect(page.getByRole('article', { name: 'webhook' })).toContainText('Sent');
    await app.button('Back to teams').click();
    await app.openTeam('web');
  });

  await test.step('an edit of the memory keeps what an agent added meanwhile', async () => {
    await app.fromTeamMenu('Team memory');
    const memory = dialog.getByRole('textbox', { name: 'Memory' });
    await memory.fill(`# Shop\n${await memory.inputValue()}`);
    await world.json('memory add web pitfall Flaky');
    await app.button('Save').click();
    await expect(memory).toHaveValue(/^# Shop\n.*- Flaky/s);
    await app.button('Close').click();
  });

  await test.step('the roadmap runs up to a task, and then to its end', async () => {
    await app.fromTeamMenu('Import');
    await expect(dialog).toContainText('Line 1: Skipped, as it is not a task line: Our plans.');
    await dialog.getByLabel('Accept setup').check();
    await dialog.getByLabel('What to run').selectOption('Run up to a task');
    await dialog.getByRole('radio', { name: 'Test the parser' }).check();
    await expect(dialog.getByRole('status')).toContainText('2 tasks to run');
    expect(await world.json('task list web')).toEqual([]);
    await app.button('Import and run').click();
    await expect(app.card('Completed', 'Test the parser')).toBeVisible();
    await expect(app.card('Blocked', 'Write the <b>guide</b>')).toContainText('Held until you run it');

    await app.fromTeamMenu('Import');
    await dialog.getByLabel('What to run').selectOption('Run all tasks');
    await expect(dialog.getByRole('status')).toHaveText(/^\d+ unchanged, 2 left out; 1 task to run\.$/);
    await app.button('Import and run').click();
    await expect(app.card('Completed', 'Write the <b>guide</b>')).toBeVisible();
    await app.button('Land').click();
    await app.button('Land', dialog).click();
    await expect
      .poll(() => ['parser.js', 'parser.test.js', 'guide.md'].every((file) => existsSync(join(repo, file))))
      .toBe(true);
    await expect.poll(() => hook.received.map(({ body }) => body.event)).toEqual(['test', 'done', 'done', 'done']);
    hook.close();
    await page.keyboard.press('Escape');
  });

  await test.step('an OpenSpec change is created and validated, and not archived while a box is open', async () => {
    await app.fromTeamMenu('Import');
    await dialog.getByText('OpenSpec commands').click();
    await dialog.getByLabel('Change', { exact: true }).fill('add-carts');
    await app.button('Create').click();
    await expect(dialog.locator('output')).toContainText('Created');
    world.write(join(repo, 'openspec/changes/add-carts/tasks.md'), '- [ ] 1.1 Keep a cart\n');
    await app.button('Validate').click();
    await expect(dialog.locator('output')).toContainText('at least one delta');
    await app.button('Archive').click();
    await expect(dialog.locator('output')).toContainText('1 open task');
    await app.button('Cancel').click();
  });

  await test.step('the imported schedule is switched on, and another is added', async () => {
    await app.fromTeamMenu('Schedules');
    await dialog.getByRole('switch', { name: 'dependency audit' }).click();
    await dialog.getByLabel('Task').fill('Triage');
    await dialog.getByLabel('Time zone').selectOption('Asia/Tokyo');
    await app.button('Add schedule').click();
    await expect(dialog.getByRole('listitem')).toHaveText([
      /Triage.*Asia\/Tokyo · next on/,
      /audit.*UTC · lead · next on/,
    ]);
  });

  await test.step('schedules go on after the app is quit with no agent running', async () => {
    await world.json('daemon stop');
    await world.json('schedule add web Tick --cron "* * * * * *"');
    await app.quit();
    // Read from disk, because a command would itself start a supervisor.
    const count = () => readdirSync(world.path('tasks/web')).length;
    const before = count();
    await expect.poll(count).toBeGreaterThan(before);
  });
});
