import { App } from '../../support/app';
import { World } from '../../support/world';

/** Measures in a window of 1920×1080 on a scratch data folder. */
export async function inWindow<Result>(
  prepare: (world: World) => unknown,
  measure: (app: App, world: World) => Promise<Result>,
): Promise<Result> {
  const world = new World();
  try {
    await prepare(world);
    const app = await App.open(world);
    try {
      await app.resize(1920, 1080);
      return await measure(app, world);
    } finally {
      await app.quit();
    }
  } finally {
    await world.dispose();
  }
}
