import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/playwright';

test('the log tells who did what, and the lanes replay the board and the graph', async ({ world, openApp }) => {
  const app = await openApp();
  const { page } = app;
  await world.json('team spawn-team t');
  const { id } = await world.json('task create t Parser -o ann');
  const command = 'deploy --token abcdefgh12345678xyz';
  const call = world.write(join(world.root, 'call.json'), {
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command },
  });
  const agent = world.executable(
    'agent',
    `#!/bin/sh\nfor status in in_progress completed; do clawteam task update t ${id} -s $status; done\nclawteam agent hook < ${call}\nexec cat\n`,
  );
  await world.json(['spawn', '-t', 't', '-n', 'ann', 'pty', '--', agent]);
  await app.openTab('Activity');
  const rows = page.getByRole('list', { name: 'Audit log' }).getByRole('listitem');

  await test.step('a tool call is logged once, without its key, and is filtered and exported', async () => {
    await expect(page.getByRole('img', { name: /^ann: Working .* Idle / })).toBeVisible();
    await expect(rows.filter({ hasText: 'completed "Parser"' })).toContainText('ann');
    await expect(rows.filter({ hasText: 'hook' })).toHaveCount(0);
    await page.getByLabel('Search the log').fill('Parser');
    await page.getByLabel('Filter by who').selectOption('ann');
    await expect(rows).toHaveText([/ann.*completed "Parser"/, /ann.*started "Parser"/]);
    await page.getByLabel('Search the log').clear();
    await page.getByLabel('Filter by kind').selectOption('Tool calls');
    await expect(rows).toHaveText([/ann.*called Bash: deploy --token <hidden>/]);

    const file = join(world.root, 'log.csv');
    await app.electron.evaluate(({ BrowserWindow }, path) => {
      const { session } = BrowserWindow.getAllWindows()[0].webContents;
      session.once('will-download', (_event, item) => item.setSavePath(path));
    }, file);
    await app.button('Export as CSV').click();
    await expect.poll(() => existsSync(file) && world.read(file)).toMatch(/^at,kind.*\n.*,tool,ann,.*\n$/);
  });

  await test.step('mail and plans are quoted without their Markdown', async () => {
    await world.json(['inbox', 'send', 't', 'human', '## Done\n\nThe **parser** is in `<b>.ts`, <i>raw</i>'], {
      as: 'ann',
    });
    await world.json(['plan', 'submit', 't', 'ann', '# Print it\n\n- **First**']);
    await page.getByLabel('Filter by kind').selectOption('Mail');
    await expect(rows).toHaveText([/human: Done The parser is in <b>.ts, <i>raw<\/i>$/]);
    await page.getByLabel('Filter by kind').selectOption('Requests');
    await expect(rows).toHaveText([/asked \(plan\): Print it$/]);
  });

  await test.step('the arrows step through the changes, and a drag goes to any time', async () => {
    const replay = page.getByRole('slider', { name: 'Replay' });
    await replay.press('ArrowLeft');
    await expect(app.card('In progress', 'Parser')).toBeVisible();
    await app.choose('Graph');
    await expect(app.node('Parser')).toContainText('In progress');
    await replay.press('ArrowLeft');
    await expect(app.node('Parser')).toContainText('Pending');
    await app.button('Back to now').click();
    await expect(app.node('Parser')).toContainText('Completed');
    await replay.dragTo(replay, { targetPosition: { x: 1, y: 10 } });
    await expect(page.getByText('There were no tasks yet.')).toBeVisible();
  });
});
