import { expect, test } from '../support/playwright';
import { scriptedCommand } from '../support/scripted';

test('templates are browsed and edited, and a team gains an agent and becomes one', async ({ world, openApp }) => {
  await world.json('team spawn-team web -n lead');
  const app = await openApp();
  const { page, dialog } = app;
  const roster = page.getByRole('list', { name: 'Roster' }).getByRole('listitem');

  await test.step('the gallery previews a template and starts a team from it', async () => {
    await app.button('Templates').click();
    await page.getByRole('button', { name: /^strategy-room/ }).click();
    await expect(roster).toHaveCount(5);
    await expect(page.getByRole('region', { name: 'Order of work' })).toContainText('risk-mapper');
    await app.button('Start a team').click();
    await expect(dialog.getByLabel('Template')).toHaveValue('strategy-room');
    await app.button('Cancel').click();
  });

  await test.step('the form and the TOML are one template, and an error names its line', async () => {
    await app.button('New template').click();
    await page.getByLabel('Template name').fill('pair');
    for (const label of ['Add an agent', 'Add a task', 'Add a task']) await app.button(label).click();
    await page.getByLabel('Subject').first().fill('Test');
    await page.getByLabel('Wait for', { exact: true }).last().selectOption('Test');
    await page.getByLabel('On demand').check();
    await page.getByLabel('At most').fill('3');
    await page.getByLabel('Runs on').last().selectOption('Docker');
    await page.getByLabel('Image').fill('worker');
    await page.getByRole('switch', { name: 'Begin with a kickoff' }).click();
    await app.button('Add a stage').click();
    await page.getByLabel('Done by').fill('lead');
    await app.choose('TOML');
    const text = page.getByLabel('TOML text');
    const toml = await text.inputValue();
    await text.fill(toml.replace('id = "task-1"', 'id = "other"'));
    const line = toml.split('\n').findIndex((one) => one.startsWith('blocked_by')) + 1;
    await expect(page.getByRole('button', { name: `Line ${line}:` })).toContainText('task-1');
    await expect(app.button('Save')).toBeDisabled();
    await text.fill(toml.replace('agent-1', 'fixer'));
    await app.button('Save').click();
    await expect(roster).toHaveText([/lead/, /fixer/]);
    await app.button('Delete template').click();
    await app.button('Undo').click();
    await expect(roster).toHaveText([/lead/, /fixer/]);
    expect(await world.json('template show pair')).toMatchObject({
      kickoff: true,
      agents: [{ min: 0, max: 3, placement: 'docker', image: 'worker' }],
      stages: [{ name: 'stage-1', role: 'lead' }],
      tasks: [{}, { blocked_by: ['task-1'] }],
    });
  });

  await test.step('an agent is added, and the team is saved', async () => {
    await app.openTeam('web');
    await app.fromTeamMenu('Add an agent');
    await dialog.getByLabel('Name').fill('ada');
    await dialog.getByLabel('Agent command').fill(scriptedCommand(world, { agents: { '*': [] } }).join(' '));
    await dialog.getByLabel('Folder').fill(world.cwd);
    await app.button('Start the agent').click();
    await expect(app.inspector).toContainText('ada');
    expect(await world.json('agent list web')).toMatchObject([{ name: 'ada' }]);
    await app.fromTeamMenu('Save as a template');
    await page.getByLabel('Template name').fill('again');
    await app.button('Save').click();
    await expect(roster).toHaveText([/lead/, /ada/]);
  });
});
