import { readdirSync } from 'node:fs';
import type { ScriptSource } from '../../src/core/scripts/script';
import type { App } from '../support/app';
import { expect, test } from '../support/playwright';
import { isRunning } from '../support/processes';
import { scriptedCommand } from '../support/scripted';
import type { World } from '../support/world';

async function spawnAgents(world: World, names: string[], command: string[]) {
  for (const name of names)
    await world.json(['spawn', '--team', 'web', '--agent-name', name, '--no-workspace', 'pty', '--', ...command]);
}

const spawnScripted = (world: World, names: string[], steps: ScriptSource['agents'][string]) =>
  spawnAgents(world, names, scriptedCommand(world, { agents: { '*': steps } }));

const pidsOf = async (world: World) =>
  Object.fromEntries((await world.json('agent list web')).map(({ name, pid }) => [name, pid]));

async function printedBy(world: World, name: string, pattern: RegExp) {
  const { text } = await world.json(`agent screen web ${name}`);
  return Array.from(text.matchAll(pattern), ([, value]) => value);
}

/** The size of the grid that is drawn, provided that it fills the tile and is not cut off. */
function visibleGrid(app: App, name: string) {
  return app.screen(name).evaluate((rows) => {
    const grid = rows.parentElement.getBoundingClientRect();
    const box = rows.closest('.xterm').parentElement.getBoundingClientRect();
    const sample = rows.closest('.xterm').querySelector('.xterm-rows > div > span');
    const cell = {
      width: sample.getBoundingClientRect().width / sample.textContent.length,
      height: grid.height / rows.children.length,
    };
    const [spareWidth, spareHeight] = [box.width - grid.width, box.height - grid.height];
    const fits = spareWidth >= 0 && spareWidth < 4 * cell.width && spareHeight > -1 && spareHeight < cell.height;
    return fits ? `${Math.round(grid.width / cell.width)}x${rows.children.length}` : 'not fitted';
  });
}

test('the last size equals the visible grid, and hiding a tile does not shrink it', async ({ world, openApp }) => {
  await spawnScripted(world, ['ada', 'bob'], [{ do: 'showSize' }]);
  const app = await openApp();
  const sizesOf = (name) => printedBy(world, name, /size (\d+x\d+)/g);
  const settledSize = async (name) => {
    await expect(async () => expect((await sizesOf(name)).at(-1)).toBe(await visibleGrid(app, name))).toPass({
      timeout: 20_000,
    });
    return (await sizesOf(name)).at(-1);
  };

  await app.resize(1440, 900);
  await app.openTab('Terminals');
  const whole = await settledSize('ada');
  await app.resize(720, 900);
  const halved = await settledSize('ada');
  expect(halved).not.toBe(whole);
  await settledSize('bob');
  const hiddenSizes = await sizesOf('bob');

  await app.button('Maximise', app.tile('ada')).click();
  await expect(app.tile('bob')).toHaveCount(0);
  expect(await settledSize('ada')).not.toBe(halved);
  await app.button('Restore').click();
  expect(await settledSize('ada')).toBe(halved);

  await app.openTab('Board');
  await app.openTab('Terminals');
  await settledSize('bob');
  expect(await sizesOf('bob')).toEqual(hiddenSizes);
});

test('a killed agent alone shows as exited, with its signal and last screen, and restarts', async ({
  world,
  openApp,
}) => {
  await spawnScripted(world, ['ada', 'bob'], [{ do: 'say', text: 'Last words of {agent}' }]);
  const app = await openApp();
  await app.openTab('Terminals');
  await expect(app.screen('bob')).toContainText('Last words of bob');
  process.kill((await pidsOf(world)).bob, 'SIGKILL');
  await expect(app.tile('bob').getByRole('status')).toContainText('was ended by SIGKILL');
  await expect(app.tile('ada').getByRole('status')).toHaveCount(0);

  await app.page.reload();
  await app.openTab('Terminals');
  await expect(app.screen('bob')).toContainText('Last words of bob');

  await app.button('Restart', app.tile('bob')).click();
  await expect(app.screen('bob')).toContainText('Restarted');
  await app.typeInto('bob', 'again');
  await expect(app.screen('bob')).toContainText('You typed: again');

  const pids = await pidsOf(world);
  await app.button('Stop', app.tile('bob')).click();
  await expect(app.tile('bob').getByRole('status')).toContainText('was stopped');
  expect([isRunning(pids.ada), isRunning(pids.bob)]).toEqual([true, false]);
  await app.button('Team actions').click();
  await app.page.getByRole('menuitem', { name: 'Stop all agents' }).click();
  await expect.poll(() => isRunning(pids.ada)).toBe(false);
});

test('three counters run on, without a gap, across a quit and a kill', async ({ world, openApp }) => {
  const names = ['ada', 'bob', 'cy'];
  let app = await openApp();
  await spawnScripted(world, names, [
    { do: 'count', everyMs: 100 },
    { do: 'sleep', ms: 500 },
    // A call that the kill cuts in the middle says so and fails.
    { do: 'clawteam', args: ['inbox', 'send', 'web', 'human', 'Still here'], mayFail: true },
    { do: 'repeat', steps: 2 },
  ]);
  const pids = await pidsOf(world);
  // Read from disk, because a command from the test would itself start a supervisor.
  const sentCount = () => readdirSync(world.path('teams/web/inboxes/human')).length;
  await expect(() => expect(sentCount()).toBeGreaterThan(0)).toPass();

  for (const end of ['quit', 'kill']) {
    await app[end]();
    const sentBefore = sentCount();
    await expect.poll(sentCount).toBeGreaterThan(sentBefore + 2 * names.length);
    app = await openApp();
  }

  await app.openTab('Terminals');
  for (const name of names) {
    const counts = (await printedBy(world, name, /count (\d+)/g)).map(Number);
    expect(counts).toEqual(counts.map((_, index) => index + 1));
    const shown = async () =>
      Math.max(
        ...Array.from((await app.screen(name).innerText()).matchAll(/count\s(\d+)/g), ([, count]) => Number(count)),
      );
    await expect.poll(shown).toBeGreaterThan(counts.length);
  }
  expect(await pidsOf(world)).toEqual(pids);
  expect(Object.values(pids).filter(isRunning)).toHaveLength(names.length);
});

test("a program's queries are answered once while its tile is in view", async ({ world, openApp }) => {
  const program = `
    let received = '';
    process.stdin.setRawMode(true).on('data', (keys) => {
      received += keys;
      if (received === '?') process.stdout.write('\\x1b[c\\x1b[6n\\x1b]11;?\\x07asked ');
      if (received.endsWith('!')) console.log('answers:', received.match(/\\x1b[[\\]]/g).length);
    });
    console.log('ready');`;
  await spawnAgents(world, ['ada'], [process.execPath, world.write(`${world.root}/ask.cjs`, program)]);
  const app = await openApp();
  await app.openTab('Terminals');
  await expect(app.screen('ada')).toContainText('ready');
  await app.tile('ada').locator('.xterm-screen').click();
  await app.page.keyboard.type('?');
  await expect(app.screen('ada')).toContainText('asked');
  await app.page.keyboard.type('!');
  await expect(app.screen('ada')).toContainText('answers: 3');
});

test("an agent's own question joins the queue, which leads to its terminal", async ({ world, openApp }) => {
  await spawnScripted(world, ['ada'], [{ do: 'dialog', text: 'Trust this folder?' }]);
  const app = await openApp();
  await expect(app.needsYou).toHaveText('Needs you 1');
  await app.needsYou.click();
  await app.button('Go to its terminal').click();
  await expect(app.screen('ada')).toContainText('Trust this folder?');
  await app.typeInto('ada', 'yes');
  await expect(app.needsYou).toHaveText('Needs you 0');
});

test('mail is held while the person has a draft in the terminal', async ({ world, openApp }) => {
  await spawnScripted(world, ['ada'], []);
  const app = await openApp();
  await app.openTab('Terminals');
  await expect(app.tile('ada')).toContainText('Idle');
  await app.tile('ada').locator('.xterm-screen').click();
  await app.page.keyboard.type('half');
  await expect(app.screen('ada')).toContainText('half');

  await world.json('inbox send web ada "Are you there?" --from human');
  await app.openTab('Inbox');
  const message = app.page.getByRole('log').getByRole('article');
  await expect(message).toContainText('Held');
  await world.json(['agent', 'type', 'web', 'ada', '\r']);
  await expect(message).toContainText('Read');
});
