import type { Locator, Page } from '@playwright/test';
import { App } from '../support/app';
import { World } from '../support/world';
import { type Figure, milliseconds } from './support/figure';
import { seededTaskId, seedTeam } from './support/seed';

const LONG_TASK_MS = 50;
const LAYOUT_TARGET_MS = 1000;
const GRAPH_TASKS = 1000;

/** Opens and scrolls a board of 10,000 tasks, and opens a graph of 1,000 and zooms it out and in. Needs a display. */
export async function* measure(): AsyncGenerator<Figure> {
  const world = new World();
  seedTeam(world, 'a-few', { tasks: 5, messages: 0 });
  seedTeam(world, 'board', { tasks: 10_000, messages: 0 });
  seedTeam(world, 'graph', { tasks: GRAPH_TASKS, messages: 0 });
  linkTasks(world);
  const app = await App.open(world);
  const { page } = app;
  const firstNode = page.locator('.react-flow__node button').first();
  try {
    // Each view's code is loaded on the small team, so that what follows is the cost of size alone.
    await app.openTab('Graph');
    await firstNode.waitFor();
    await app.openTab('Board');
    await page.locator('[data-task]').first().waitFor();

    yield await longestTask(page, 'board of 10,000 tasks', async () => {
      await app.openTeam('board');
      await page.locator('section h2', { hasText: 'Pending10000' }).waitFor();
      await turnWheel(page.locator('[data-task]').first(), 400);
      await page.locator('input[type=search]').pressSequentially('task 99', { delay: 50 });
    });

    await app.openTeam('graph');
    await page.locator('section h2', { hasText: 'Blocked980' }).waitFor();
    let layoutMs = 0;
    yield await longestTask(page, 'graph of 1,000 tasks', async () => {
      const start = performance.now();
      await page.locator('[role=tab][id$=graph]').click();
      await firstNode.waitFor();
      layoutMs = performance.now() - start;
      await turnWheel(page.locator('.react-flow'), 20);
      await page.locator('[aria-label="Fit to view"]').click();
      await page.locator('svg[aria-label^=Outline] g').first().click();
      await page.locator('.react-flow__edge').first().waitFor({ state: 'attached' });
    });
    yield {
      name: 'graph of 1,000 tasks, click to first node',
      value: milliseconds(layoutMs),
      target: `${LAYOUT_TARGET_MS} ms`,
      isMet: layoutMs <= LAYOUT_TARGET_MS,
    };
  } finally {
    await app.quit();
    await world.dispose();
  }
}

/** Fifty layers of twenty, in which each task waits for two of the layer before. */
function linkTasks(world: World): void {
  for (let index = 20; index < GRAPH_TASKS; index++) {
    const file = `tasks/graph/task-${seededTaskId(index)}.json`;
    const blockedBy = [index - 20, index - 20 - (index % 20) + ((index + 1) % 20)].map(seededTaskId);
    world.write(file, { ...JSON.parse(world.read(file)), status: 'blocked', blockedBy });
  }
}

async function turnWheel(over: Locator, pixels: number): Promise<void> {
  await over.hover();
  for (let notch = 0; notch < 20; notch++) await over.page().mouse.wheel(0, pixels);
}

/** The browser reports only the tasks that take over 50 ms. */
async function longestTask(page: Page, name: string, work: () => Promise<void>): Promise<Figure> {
  const watch = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: 'longtask' });
    return { durations, observer };
  });
  await work();
  const durations = await watch.evaluate(async ({ durations, observer }) => {
    await new Promise((resolve) => requestIdleCallback(resolve));
    return [...durations, ...observer.takeRecords().map((task) => task.duration)];
  });
  return {
    name: `${name}, longest main-thread task`,
    value: durations.length > 0 ? milliseconds(Math.max(...durations)) : `< ${LONG_TASK_MS} ms`,
    note: `${durations.length} over`,
    target: `${LONG_TASK_MS} ms`,
    isMet: durations.length === 0,
  };
}
