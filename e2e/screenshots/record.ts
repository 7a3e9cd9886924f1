import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { App } from '../support/app';
import { finishDemo, startDemo } from '../support/demo';
import { PROJECT_ROOT, World } from '../support/world';

const FILE = join(PROJECT_ROOT, 'docs/images/demo.gif');
const FRAME_MS = 400;
/** Twice as fast as it was. */
const FRAMES_A_SECOND = 5;
const ONE_PALETTE = 'split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=none';

/** Films the demo for the README. It needs ffmpeg. */
export async function recordDemo(): Promise<void> {
  const world = new World();
  const app = await App.open(world);
  try {
    await app.resize(1360, 860);
    await app.page.emulateMedia({ colorScheme: 'dark' });
    await startDemo(app);
    await app.openTab('Graph');
    // The first frame is all that some readers see.
    await app.page.locator('.react-flow__edge').first().waitFor({ state: 'attached' });
    let isOver = false;
    const acted = act(app).finally(() => {
      isOver = true;
    });
    for (let frame = 0; !isOver; frame++) {
      await Promise.all([app.page.screenshot({ path: join(world.root, `${frame}.png`) }), delay(FRAME_MS)]);
    }
    await acted;
    const input = ['-framerate', `${FRAMES_A_SECOND}`, '-i', join(world.root, '%d.png')];
    execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...input, '-filter_complex', ONE_PALETTE, FILE]);
    console.log(`The animation is ${FILE}`);
  } finally {
    await app.quit();
    await world.dispose();
  }
}

/** The pauses are for whoever watches. */
async function act(app: App): Promise<void> {
  const look = async (action: Promise<unknown>, seconds: number) => action.then(() => delay(seconds * 1000));
  await delay(2000);
  await look(app.needsYou.filter({ hasText: '1' }).click(), 4);
  await app.button('Approve').click();
  await app.page.keyboard.press('Escape');
  await look(app.openTab('Terminals'), 9);
  await look(app.openTab('Board'), 6);
  await look(app.openTab('Graph'), 4);
  await app.needsYou.filter({ hasText: /[1-9]/ }).waitFor();
  await finishDemo(app);
  await app.page.keyboard.press('Escape');
  await look(app.openTab('Changes'), 4);
  await look(app.button('Land').first().click(), 3);
  await look(app.button('Land', app.dialog).click(), 4);
}
