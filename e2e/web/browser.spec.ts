import { devices } from '@playwright/test';
import { openChromium, serveBoard } from '../support/browser';
import { expect, test } from '../support/playwright';

// So that a step which hangs is named, and its browser is closed.
test.use({ actionTimeout: 40_000, navigationTimeout: 40_000 });

test('a browser approves a plan, types in a terminal, and comes back after a lost connection', async ({ world }) => {
  await world.json('team spawn-team web -n lead');
  world.executable('echoer', '#!/bin/sh\nwhile read line; do echo "heard $line"; done\n');
  await world.json('spawn pty echoer -t web -n ada --no-workspace');
  await world.json('plan submit web ada "Parse, then print"');
  const { url, server } = await serveBoard(world);
  await using browser = await openChromium(world);
  const page = await browser.newPage();
  await page.goto(url.href);

  await page.getByRole('button', { name: /^Needs you/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Parse, then print');
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await expect
    .poll(() => world.json('inbox peek web --agent ada'))
    .toMatchObject({ messages: [{ type: 'plan_approved' }] });
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByRole('tab', { name: 'Terminals' }).click();
  await page.getByRole('region', { name: 'ada terminal', exact: true }).locator('.xterm-screen').click();
  await page.keyboard.type('héllo\n');
  await expect.poll(async () => (await world.json('agent screen web ada')).text).toContain('heard héllo');

  await server.stop('SIGINT');
  await expect(page.getByRole('alert')).toContainText('Connection lost');
  await serveBoard(world, `--port ${url.port}`);
  await expect(page.getByRole('tab', { name: 'Board' })).toBeVisible();
});

test('a phone opens on the linked team, and can use its queue and its board', async ({ world }) => {
  await world.json('team spawn-team other');
  await world.json('team spawn-team web -n lead');
  await world.json('task create web "Build the sign-in form" -o lead');
  await world.json('plan submit web lead "Parse, then print"');
  const { url } = await serveBoard(world, 'web --port 0');
  await using browser = await openChromium(world);
  const page = await browser.newPage({ ...devices['Pixel 7'] });
  await page.goto(url.href);
  const tapInView = async (locator) => {
    await expect(locator).toBeInViewport({ ratio: 1 });
    await locator.tap();
  };

  await tapInView(page.getByRole('button', { name: /^Needs you/ }));
  await tapInView(page.getByRole('button', { name: 'Reject', exact: true }));
  await expect.poll(() => world.json('approval list web')).toEqual([]);
  await tapInView(page.getByRole('tab', { name: 'Board' }));
  const card = page
    .getByRole('region', { name: 'Pending' })
    .getByRole('button')
    .filter({ hasText: 'Build the sign-in form' });
  await card.scrollIntoViewIfNeeded();
  await tapInView(card);
  await page.getByRole('complementary').getByLabel('Status').selectOption('completed');
  await tapInView(page.getByRole('button', { name: 'Close inspector' }));
  await expect.poll(() => world.json('task stats web')).toMatchObject({ completed: 1 });
});

test('Settings starts and stops the server', async ({ openApp }) => {
  const app = await openApp();
  await app.button('Settings').click();
  await app.button('Browser').click();
  await app.page.getByLabel('Port').fill('0');
  await app.button('Start serving').click();
  const link = await app.page.getByText(/^http:\/\/127\.0\.0\.1:\d+\/\?token=/).innerText();
  expect(await (await fetch(link)).text()).toContain('<title>Swarmdeck</title>');
  await app.button('Stop serving').click();
  await expect(app.button('Start serving')).toBeVisible();
  await expect(fetch(link)).rejects.toThrow();
});
