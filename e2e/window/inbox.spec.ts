import { seedTeam } from '../bench/support/seed';
import type { App } from '../support/app';
import { expect, test } from '../support/playwright';

const messages = (app: App) => app.page.getByRole('log').getByRole('article');
const mailbox = (app: App, name: string) =>
  app.page.getByRole('navigation', { name: 'Mailboxes' }).getByRole('button', { name });
const messageBox = (app: App) => app.page.getByRole('textbox', { name: 'Message' });

test.beforeEach(async ({ world }) => {
  await world.json('team spawn-team web -n lead');
  await world.json('team add-member web ada');
});

test('the person writes to all and to one, and sees the mail being read', async ({ world, openApp }) => {
  const app = await openApp();
  await app.openTab('Inbox');
  await messageBox(app).fill('Freeze on Friday');
  await messageBox(app).press('Enter');
  await expect(messages(app)).toHaveText([/You.*2 agents.*Queued.*Freeze on Friday/]);

  await mailbox(app, 'ada').click();
  await messageBox(app).fill('Start with the parser');
  await app.button('Send').click();
  await expect(messages(app)).toHaveText([/Queued.*Freeze on Friday/, /You.*ada.*Queued.*Start with the parser/]);

  const received = await world.json('inbox receive web', { as: 'ada' });
  expect(received).toMatchObject([
    { content: 'Freeze on Friday' },
    { from: 'human', content: 'Start with the parser' },
  ]);
  await expect(messages(app)).toHaveText([/Read/, /Read/]);
  await mailbox(app, 'lead').click();
  await expect(messages(app)).toHaveText([/Queued.*Freeze on Friday/]);
});

test('mail to the person is counted until it is marked as read', async ({ world, openApp }) => {
  const app = await openApp();
  await world.json('inbox send web human "Which database?"', { as: 'ada' });
  const tab = app.page.getByRole('tab', { name: 'Inbox' });
  await expect(tab).toHaveText('Inbox1');
  await expect(tab).toHaveAccessibleName('Inbox');
  await expect(tab).toHaveAccessibleDescription('1');
  await tab.click();
  await mailbox(app, 'Your inbox').click();
  await expect(messages(app)).toHaveText([/Unread/]);
  await expect(messageBox(app)).toHaveAttribute('placeholder', 'Write to ada');
  await app.button('Mark as read').click();
  await expect(tab).toHaveText('Inbox');
  await expect(messages(app)).toHaveText([/ada.*You.*Read.*Which database\?/]);
});

test('the Enter that confirms a composition sends nothing', async ({ world, openApp }) => {
  const app = await openApp();
  await app.openTab('Inbox');
  await messageBox(app).focus();
  const browser = await app.page.context().newCDPSession(app.page);
  await browser.send('Input.imeSetComposition', { text: '안녕', selectionStart: 2, selectionEnd: 2 });
  await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await browser.send('Input.insertText', { text: '안녕' });
  await expect(messageBox(app)).toHaveValue('안녕');

  await app.page.keyboard.press('Enter');
  await expect(messages(app)).toHaveText([/2 agents/]);
  expect(await world.json('inbox receive web', { as: 'ada' })).toMatchObject([{ content: '안녕' }]);
});

test('search and paging reach mail from before the live log', async ({ world, openApp }) => {
  await world.json('daemon stop');
  seedTeam(world, 'busy', { tasks: 0, messages: 1500 });
  const app = await openApp();
  await app.openTeam('busy');
  await app.openTab('Inbox');
  await app.page.getByLabel('Search all history').fill('REPORT 777');
  await expect(messages(app)).toHaveText([/report 777/]);

  await app.page.getByLabel('Search all history').fill('');
  await app.page.getByRole('navigation', { name: 'Conversations' }).getByRole('button', { name: 'worker1' }).click();
  for (const count of [50, 100, 150, 200]) {
    await expect(messages(app)).toHaveCount(count);
    await app.button('Show earlier messages').click();
  }
  await expect(messages(app).first()).toContainText('report 0');
});
