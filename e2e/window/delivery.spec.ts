import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { installDelivery } from '../support/delivery';
import { expect, test } from '../support/playwright';

test('a goal goes through kickoff, routing, a hire and a failed review to a landing and its report', async ({
  world,
  openApp,
}) => {
  const repo = world.repo();
  const command = installDelivery(world);
  const app = await openApp();
  const { page, dialog, inspector } = app;
  const opinion = dialog.getByRole('region', { name: 'Second opinion' });
  const answer = async (verdict: string) => {
    const title = await dialog.getByRole('heading', { level: 3 }).first().innerText();
    await app.button(verdict, dialog).click();
    await expect(dialog.getByRole('heading', { name: title })).toBeHidden();
    // The next request may have taken its place already.
    await page.keyboard.press('Escape');
  };
  const openRequest = async (title: string) => {
    await expect(app.needsYou).toContainText('1');
    await app.needsYou.click();
    await expect(dialog.getByRole('heading', { name: title })).toBeVisible();
  };
  const checkAccessibility = async () => {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(['wcag2a', 'wcag2aa']).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  };

  await test.step('the roles assess the goal, and the leader asks a question', async () => {
    await app.button('New team').click();
    await dialog.getByLabel('Goal').fill('Greet our visitors');
    await dialog.getByLabel('Template').selectOption('delivery');
    await dialog.getByLabel('Repository').fill(repo);
    await dialog.getByLabel('Agent command').fill(command);
    await dialog.getByLabel('Team name').fill('web');
    await expect(dialog.getByRole('switch', { name: 'Begin with a kickoff' })).toBeChecked();
    await app.button('Launch').click();
    await expect(page.getByRole('region', { name: 'Kickoff' }).locator('[aria-current=step]')).toHaveText('Plan');
    await openRequest('Question from manager');
    await dialog.getByRole('radio', { name: 'German' }).check();
    await answer('Answer');
  });

  await test.step('the person edits the plan, and only then do its tasks exist', async () => {
    await app.button('Review the plan').click();
    await expect(dialog.getByRole('list', { name: 'Risks' })).toContainText('Nobody in the team writes German');
    await expect(opinion).toContainText('critic would approve');
    await checkAccessibility();
    await dialog.getByLabel('Wait for', { exact: true }).selectOption('Add a banner');
    await expect(dialog.getByRole('alert')).toContainText('waits for itself');
    await expect(app.button('Approve', dialog)).toBeDisabled();
    await dialog.getByRole('button', { name: /^Add a banner/ }).click();
    await app.button('Remove the task').click();
    await dialog.getByLabel('Subject').fill('Translate it into German');
    expect(await world.json('task list web')).toEqual([]);
    await answer('Approve');
    await app.openTab('Board');
    await expect(app.card('Blocked', 'Translate it into German')).toContainText('web-2');
  });

  await test.step('routed work fails its review once', async () => {
    await openRequest('Review the work of engineer');
    await expect(opinion).toContainText('critic would ask for changes');
    await expect(opinion.locator('strong')).toHaveText('misspelt');
    await checkAccessibility();
    await dialog.getByLabel('Note').fill('Spell it right');
    await app.button('Reject', dialog).click();
    await page.keyboard.press('Escape');
    await app.card('Completed', 'Write the greeting').click();
    await expect(inspector.getByRole('region', { name: 'Route' }).getByRole('listitem')).toHaveText([
      /manager passed it to build: Small enough/,
      /engineer passed it to review: See greeting.txt.*not to done/,
      /reviewer completed it/,
    ]);
    await checkAccessibility();
  });

  await test.step('a missing role is hired', async () => {
    await openRequest('Hire translator');
    await answer('Approve');
    await expect(app.card('In progress', 'Translate it into German')).toContainText('In review');
    await openRequest('Review the work of translator');
    await answer('Approve');
    await expect(app.card('Completed', 'Translate it into German')).toContainText('translator');
    await app.fromTeamMenu('Agents on demand');
    await dialog.getByRole('group', { name: 'translator' }).getByLabel('Idle minutes').fill('0');
    await checkAccessibility();
    await app.button('Save').click();
    await expect(
      page.getByRole('navigation', { name: 'Agents' }).getByRole('button', { name: /translator/ }),
    ).toContainText('On call');
  });

  await test.step('the work lands, and the report says how', async () => {
    await app.button('Land').click();
    await app.button('Land', dialog).click();
    await expect.poll(() => world.git('ls-files', repo)).toContain('greeting.de.txt');
    expect(world.read(join(repo, 'greeting.de.txt'))).toBe('Hallo\n');
    await page.keyboard.press('Escape');

    await app.fromTeamMenu('Delivery report');
    const report = dialog.getByRole('article', { name: 'Report' });
    for (const text of ['2 of 2 completed', '2 files, +2 −0', 'Landed: on main', '$0.42'])
      await expect(report).toContainText(text);
    await checkAccessibility();
    await dialog.getByLabel('Report on').selectOption('web-1: Write the greeting');
    for (const text of [
      'greeting.txt',
      'rejected by human: Spell it right',
      'approved by reviewer',
      'Gate passed: git diff',
    ])
      await expect(report).toContainText(text);
    await checkAccessibility();

    const [saved, vault] = [join(world.root, 'report.md'), world.folder('vault')];
    await app.electron.evaluate(
      ({ dialog: system, session }, paths) => {
        session.defaultSession.once('will-download', (_event, item) => item.setSavePath(paths.saved));
        system.showOpenDialog = async () => ({ canceled: false, filePaths: [paths.vault] });
      },
      { saved, vault },
    );
    await app.button('Save as Markdown').click();
    const printed = (await world.run('report web web-1')).stdout;
    await expect(() => expect(world.read(saved)).toBe(printed)).toPass();
    await app.button('Export to Obsidian…').click();
    await expect(dialog.getByRole('status')).toContainText('Wrote 7 notes');
    expect(world.read(join(vault, 'web/Tasks/web-2.md'))).toContain('**After:** [[web-1]]');
    await page.keyboard.press('Escape');
  });

  await test.step('follow-ups are filed, and moved on together', async () => {
    await app.card('Completed', 'Write the greeting').click();
    for (const subject of ['Add French', 'Add Polish']) {
      await app.button('Add a related task').click();
      await page.getByRole('menuitem', { name: 'Follow-up' }).click();
      await dialog.getByLabel('Subject').fill(subject);
      await app.button('Create task').click();
      await expect(app.card('Pending', subject)).toContainText('triage');
    }
    await page.getByLabel('Filter by stage').selectOption('triage');
    await app.card('Pending', 'Add French').press('ControlOrMeta+a');
    await app.button('Stage…').click();
    await page.getByRole('menuitem', { name: 'review' }).click();
    const followUp = { follows: (await world.json('task get web web-1')).id };
    await expect.poll(() => world.json('task list web --stage review')).toMatchObject([followUp, followUp]);
  });

  await test.step('results are plotted as they come', async () => {
    await app.openTab('Overview');
    for (const value of ['--value 3', '--value 3.5', '', '--value 2.25'])
      await world.json(`result record web Try ${value}`, { as: 'engineer' });
    const card = page.getByRole('region', { name: 'Best result' });
    await expect(card.getByRole('img', { name: /of 3 experiments in order, from 2.25 to 3.5/ })).toBeVisible();
    await expect(card.getByRole('row')).toHaveText([/Agent/, /^2.25/, /^Failed/, /^3.5/, /^3/]);
    await checkAccessibility();
  });

  await test.step('the running team gets a role, a stage, a repair and a second goal', async () => {
    await app.fromTeamMenu('Agents on demand');
    await dialog.getByText('Hire for another role').click();
    await dialog.getByLabel('Role', { exact: true }).fill('UX writer');
    await app.button('Save').click();
    await expect(page.getByRole('navigation', { name: 'Agents' })).toContainText('ux-writer');

    await app.fromTeamMenu('Team settings');
    await app.button('Add a stage').click();
    const stage = dialog.getByRole('group', { name: 'Stage 4' });
    await stage.getByLabel('Stage', { exact: true }).fill('wording');
    await app.button('Save').click();
    await expect(dialog.getByRole('alert')).toContainText('Say who works in this stage');
    await stage.getByLabel('Done by').fill('UX writer');
    await stage.getByLabel('May go on to').pressSequentially('review, done ');
    await app.button('Save').click();
    await app.openTab('Board');
    await expect(page.getByLabel('Filter by stage').getByRole('option').last()).toHaveText('wording');

    await app.button('Command palette').click();
    await page.keyboard.type('Repair stale');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/Picked up \d stale task/).first()).toBeVisible();

    await app.fromTeamMenu('Plan a goal');
    await dialog.getByLabel('Goal', { exact: true }).fill('Say goodbye too');
    await app.button('Begin the kickoff').click();
    await app.button('Plan without them').waitFor();
    await app.button('Plan without them').click();
    await expect
      .poll(() => world.json('kickoff show web'))
      .toMatchObject({ goal: 'Say goodbye too', state: 'planning' });
  });
});
