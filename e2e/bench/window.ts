import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { launchElectron } from '../support/app';
import { World } from '../support/world';
import { type Benchmark, type Figure, median, milliseconds } from './support/figure';
import { seedTeam } from './support/seed';
import { inWindow } from './support/window';

const SETTLE_MS = 15_000;
/** V8 collects what start-up left behind once, at a time of its own, which shows in one or two of these. */
const SLICE_SECONDS = 10;
const BARE_APP = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));`;

export const measure: Benchmark = async function* ({ quick }) {
  yield await measureStart(quick ? 3 : 9);
  yield await measureIdle(quick ? 10 : 60);
};

/** From the start of the process until an element of the page has been painted. */
async function timeStart(world: World, folder: string, selector: string): Promise<number> {
  const start = Date.now();
  const electron = await launchElectron(world, folder);
  try {
    const page = await electron.firstWindow();
    await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
    return Date.now() - start;
  } finally {
    await electron.close();
  }
}

async function measureStart(samples: number): Promise<Figure> {
  const world = new World();
  try {
    seedTeam(world, 'bench', { tasks: 25, messages: 25 });
    const bare = dirname(world.write(join(world.root, 'bare/index.js'), BARE_APP));
    world.write(join(bare, 'package.json'), { name: 'bare', main: 'index.js' });
    world.write(join(bare, 'index.html'), '<h1>Bare</h1>');
    const [ours, theirs]: number[][] = [[], []];
    // The first of each makes its profile, and is left out.
    for (let sample = 0; sample <= samples; sample++) {
      ours.push(await timeStart(world, world.app[1], 'article'));
      theirs.push(await timeStart(world, bare, 'h1'));
    }
    const [usable, floor] = [ours, theirs].map((times) => median(times.slice(1)));
    return {
      name: "start until a team's Overview shows",
      value: milliseconds(usable),
      note: `${(usable / floor).toFixed(2)}× a bare window's ${milliseconds(floor)}`,
      target: '1.5× a bare Electron window',
      isMet: usable <= 1.5 * floor,
    };
  } finally {
    await world.dispose();
  }
}

function measureIdle(seconds: number): Promise<Figure> {
  return inWindow(
    (world) => seedTeam(world, 'bench', { tasks: 10_000, messages: 0 }),
    async (app) => {
      const cpuSeconds = () =>
        app.electron.evaluate(({ app }) =>
          app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0),
        );
      await app.page.getByText('0 of 10000 tasks done').waitFor();
      await delay(SETTLE_MS);
      const readings = [await cpuSeconds()];
      while (readings.length <= seconds / SLICE_SECONDS)
        readings.push(await delay(SLICE_SECONDS * 1000).then(cpuSeconds));
      const percent = (100 * (readings.at(-1) - readings[0])) / seconds;
      const slices = readings.slice(1).map((reading, index) => (100 * (reading - readings[index])) / SLICE_SECONDS);
      return {
        name: 'idle CPU, window open, 10,000 tasks',
        value: `${percent.toFixed(2)}%`,
        note: `of one core, all the app's processes, over ${seconds} s; median of each ${SLICE_SECONDS} s ${median(slices).toFixed(2)}%`,
        target: '0.5%',
        isMet: percent <= 0.5,
      };
    },
  );
}
