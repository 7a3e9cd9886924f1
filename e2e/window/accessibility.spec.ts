import { AxeBuilder } from '@axe-core/playwright';
import { SCENES } from '../screenshots/scenes';
import { loadAfresh, shotsOf } from '../screenshots/shots';
import type { App } from '../support/app';
import { expect, test } from '../support/playwright';

const PATIENCE_MS = 20_000;

async function faultsIn({ page }: App, place: string): Promise<string[]> {
  const faults = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Sending axe's source again would take longer than the check.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    // Otherwise axe opens a page of its own, which Electron cannot. A terminal's colours are its program's choice.
    const axe = new AxeBuilder({ page, axeSource })
      .setLegacyMode()
      .exclude('.xterm-rows')
      .options({ resultTypes: ['violations'] });
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === 'light' ? axe.withRules('color-contrast') : axe).analyze();
    for (const { id, nodes } of violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'))
      for (const { html, any } of nodes)
        faults.push(`${place}, ${colorScheme}: ${id} in ${html.slice(0, 200)} ${any[0]?.message}`);
  }
  return faults;
}

test('axe finds nothing serious in any view or dialog, in either theme', async ({ world, openApp }) => {
  test.slow();
  const app = await openApp();
  expect.soft(await faultsIn(app, 'first-run')).toEqual([]);
  await SCENES.demo(world, app);
  const [{ name: team }] = await world.json('team discover');
  for (const step of ['Print', 'Test `it`'])
    await world.json(['plan', 'submit', team, 'tester', `# Plan\n\n1. ${step}`]);
  // The demo leaves only finished tasks and no cost.
  const { id } = await world.json(`task create ${team} Package -p urgent`);
  await world.json(`task create ${team} Publish --blocked-by ${id}`);
  await world.json(`cost report ${team} --agent lead --cost-cents 120`);
  for (const { name, open, close } of await shotsOf(world, app, PATIENCE_MS)) {
    await test.step(name, async () => {
      expect(await open(), `${name} opens`).not.toBe(false);
      await expect(app.page.getByText(/^(Laying out|Comparing|Searching)…$/)).toHaveCount(0);
      expect.soft(await faultsIn(app, name)).toEqual([]);
      await (close ? close() : loadAfresh(app));
    });
  }
});
