import { test as base, expect } from '@playwright/test';
import { App } from './app';
import { provideDisplay } from './display';
import { World } from './world';

interface Fixtures {
  world: World;
  /** Starts the app. It is quit after the test, which fails if the page threw. */
  openApp(env?: Record<string, string>): Promise<App>;
}

export const test = base.extend<Fixtures, { display: undefined }>({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { parallelIndex }) => {
      const close = await provideDisplay(parallelIndex);
      await use(undefined);
      await close();
    },
    { scope: 'worker', auto: true },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  world: async ({}, use) => {
    const world = new World();
    await use(world);
    await world.dispose();
  },
  openApp: async ({ world }, use, testInfo) => {
    const apps: App[] = [];
    await use(async (env) => {
      const app = await App.open(world, env);
      apps.push(app);
      return app;
    });
    if (testInfo.status !== testInfo.expectedStatus)
      for (const { log } of apps) await testInfo.attach('main process', { body: log });
    for (const app of apps) await app.quit();
    expect(apps.flatMap((app) => app.pageErrors)).toEqual([]);
  },
});

export { expect };
