import { seedTeam } from '../bench/support/seed';
import { expect, test } from '../support/playwright';

test('in a diamond, D waits on C alone once A and B are done, and no edge or node moves', async ({
  world,
  openApp,
}) => {
  const app = await openApp();
  await world.json('team spawn-team web');
  const create = async (subject, ...after) =>
    (await world.json(['task', 'create', 'web', subject, ...(after.length ? ['--blocked-by', after.join()] : [])])).id;
  const a = await create('A');
  const b = await create('B', a);
  const c = await create('C', a);
  await create('D', b, c);

  await app.openTab('Graph');
  const edges = (state) => app.page.locator(`.react-flow__edge [data-state=${state}]`);
  const places = () =>
    Promise.all(['A', 'B', 'C', 'D'].map((subject) => app.node(subject).evaluate((node) => node.style.transform)));
  await expect(edges('awaited')).toHaveCount(4);
  const before = await places();
  expect(new Set(before).size).toBe(4);

  for (const id of [a, b]) await world.json(`task update web ${id} --status completed`);
  await expect(edges('met')).toHaveCount(3);
  await expect(edges('awaited')).toHaveCount(1);
  await expect(app.node('C')).toContainText('Pending');
  await expect(app.node('D')).toContainText('Blocked');
  expect(await places()).toEqual(before);

  await app.node('D').click();
  await expect(app.inspector.getByLabel('Subject')).toHaveValue('D');
  await app.openTab('Board');
  await expect(app.card('Blocked', 'D').getByText('Waiting on')).toHaveText('Waiting on C');
  await expect(app.card('Blocked', 'D')).toHaveAttribute('aria-current', 'true');

  await test.step('coming back needs no new layout', async () => {
    await app.page.evaluate(() => {
      Worker.prototype.postMessage = () => {};
    });
    await app.openTab('Graph');
    await expect(edges('met')).toHaveCount(3);
    expect(await places()).toEqual(before);
  });
});

test('tasks that are added while the graph is open come into view', async ({ world, openApp }) => {
  const app = await openApp();
  await world.json('team spawn-team web');
  let { id } = await world.json('task create web "Step 1"');
  await app.openTab('Graph');
  await expect(app.node('Step 1')).toBeVisible();
  for (let step = 2; step <= 6; step++)
    ({ id } = await world.json(`task create web "Step ${step}" --blocked-by ${id}`));
  for (const subject of ['Step 6', 'Step 1']) await expect(app.node(subject)).toBeInViewport({ ratio: 0.99 });
});

test('a large graph is an outline from afar, and a click on it brings back the cards', async ({ world, openApp }) => {
  seedTeam(world, 'web', { tasks: 150, messages: 0 });
  const app = await openApp();
  const cards = app.page.locator('.react-flow__node button');
  const outline = app.page.getByRole('img', { name: 'Outline of the graph' });
  await app.openTab('Graph');
  await expect(cards.first()).toBeVisible();

  await app.button('Fit to view').click();
  const blocks = outline.locator('g').first();
  await expect(blocks).toBeInViewport({ ratio: 0.99 });
  await expect(cards).toHaveCount(0);

  await blocks.click({ position: { x: 5, y: 5 } });
  await expect(outline).toHaveCount(0);
  await expect(app.node('Seeded task 0')).toBeInViewport();
});

test('dependencies are dragged, finished work folds, and agents show their mail', async ({ world, openApp }) => {
  const app = await openApp();
  const { page } = app;
  await world.json('team spawn-team web -n lead');
  const { id } = await world.json('task create web Design');
  await world.json('task create web Build');
  await app.openTab('Graph');
  const edges = page.locator('.react-flow__edge [data-state]');
  const drag = async (from, to) => {
    await from.hover();
    await page.mouse.down();
    const { x, y, width, height } = await to.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
    await page.mouse.up();
  };
  const link = (from, to) => drag(app.node(from).locator('.source'), app.node(to));

  await link('Design', 'Build');
  await expect(edges).toHaveAttribute('data-critical', 'true');
  await link('Build', 'Design');
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('would make a cycle');
  await drag(page.locator('.react-flow__edgeupdater'), app.button('Fit to view'));
  await expect(app.node('Build')).toContainText('Pending');
  await app.button('Undo').click();
  await expect(app.node('Build')).toContainText('Blocked');

  await world.json(`task update web ${id} -s completed`);
  await expect(app.node('Design')).toContainText('Completed');
  await app.button('Fold finished').click();
  await expect(page.locator('.react-flow__node')).toHaveText(['1 finished task', /Build/]);
  await page.locator('.react-flow').hover();
  await page.mouse.wheel(0, -500);
  await app.resize(900, 700);
  await app.node('Build').click();
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeVisible();

  await world.json('inbox send web human "All **done**"', { as: 'lead' });
  await app.choose('Agents');
  await app.button('1 message between You and lead').click();
  await expect(page.getByRole('log').locator('strong')).toHaveText('done');
});
