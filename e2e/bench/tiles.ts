import { setTimeout as delay } from 'node:timers/promises';
import { quote } from 'shlex';
import type { App } from '../support/app';
import { spawnShellAgents } from '../support/shell-agents';
import { type Benchmark, type Figure, median, milliseconds, percentile } from './support/figure';
import { CHATTER, FLOOD_LINE, REDRAWS, writeFlood } from './support/flood';
import { inWindow } from './support/window';

const inNode = (program: string): string => `exec ${quote(process.execPath)} -e ${quote(program)}`;
const numbered = (count: number): string[] => Array.from({ length: count }, (_, index) => `agent${index}`);

/** Terminals as the person meets them, painted in the window by the DOM renderer. */
export const measure: Benchmark = async function* ({ quick }) {
  yield await measureEcho('at 100 lines/s', CHATTER, quick ? 60 : 300);
  yield await measureEcho('at 10 redraws/s', REDRAWS, quick ? 60 : 300);
  yield await measureFlood(quick ? 1 : 5);
  yield await measureMemory(quick ? 10 : 120);
};

async function enter(app: App, name: string): Promise<void> {
  await app.openTab('Terminals');
  await app.screen(name).getByText('ready').waitFor();
  await app.tile(name).locator('.xterm-screen').click();
}

/** Runs in the page: from the next key until the text has been painted, and the longest wait for a frame meanwhile. */
function watchForText(rows: Element, text: string): { painted: Promise<{ ms: number; longestFrameMs: number }> } {
  let keyAt = 0;
  addEventListener(
    'keydown',
    (event) => {
      keyAt = event.timeStamp;
    },
    { capture: true, once: true },
  );
  const painted = new Promise<{ ms: number; longestFrameMs: number }>((resolve) => {
    let longestFrameMs = 0;
    const frames = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longestFrameMs = Math.max(longestFrameMs, duration);
    });
    frames.observe({ type: 'long-animation-frame' });
    // xterm draws in an animation frame, and a task posted from one runs once that frame has been painted.
    const observer = new MutationObserver(() => {
      if (!rows.textContent.includes(text)) return;
      observer.disconnect();
      setTimeout(() => {
        frames.disconnect();
        resolve({ ms: performance.now() - keyAt, longestFrameMs });
      });
    });
    observer.observe(rows, { childList: true, subtree: true });
  });
  return { painted };
}

async function timeKey(app: App, name: string, key: string, text: string) {
  const watch = await app.screen(name).evaluateHandle(watchForText, text);
  await app.page.keyboard.press(key);
  return watch.evaluate(({ painted }) => painted).finally(() => watch.dispose());
}

function measureEcho(load: string, program: string, samples: number): Promise<Figure> {
  return inWindow(
    async (world) => {
      await spawnShellAgents(world, ['typist'], 'echo ready; exec cat');
      await world.json('team set web max_agents 64');
      await spawnShellAgents(world, numbered(50), inNode(program));
    },
    async (app) => {
      await enter(app, 'typist');
      await app.screen('agent1').getByText('fox').first().waitFor();
      const times: number[] = [];
      for (let count = 1; count <= samples; count++) {
        times.push((await timeKey(app, 'typist', 'z', 'z'.repeat(count))).ms);
        // Out of step with the frames.
        await delay(40 + (count % 17));
      }
      const [middle, p99] = [median(times), percentile(times, 99)];
      return {
        name: `key to painted echo, 50 terminals ${load}`,
        value: milliseconds(middle),
        note: `p99 ${milliseconds(p99)}, ${await app.page.locator('.xterm').count()} tiles in view`,
        target: 'median 25 ms, p99 100 ms',
        isMet: middle <= 25 && p99 <= 100,
      };
    },
  );
}

function measureFlood(samples: number): Promise<Figure> {
  return inWindow(
    (world) => {
      const script = `echo ready; n=0; while read -r _; do cat ${quote(writeFlood(world))}; echo "end$((n += 1))"; done`;
      return spawnShellAgents(world, ['flood'], script);
    },
    async (app) => {
      await enter(app, 'flood');
      const runs = [];
      for (let run = 1; run <= samples; run++) runs.push(await timeKey(app, 'flood', 'Enter', `end${run}`));
      const longest = Math.max(...runs.map(({ longestFrameMs }) => longestFrameMs));
      return {
        name: '23 MB through one tile, to its last line painted',
        value: milliseconds(median(runs.map(({ ms }) => ms))),
        note: longest > 0 ? `longest frame ${milliseconds(longest)}` : 'no frame over 50 ms',
        target: 'no frame over 100 ms',
        isMet: longest <= 100,
      };
    },
  );
}

function measureMemory(seconds: number): Promise<Figure> {
  return inWindow(
    (world) => spawnShellAgents(world, numbered(16), `yes ${quote(FLOOD_LINE)} | head -n 5000; ${inNode(CHATTER)}`),
    async (app) => {
      const megabytes = () =>
        app.electron.evaluate(
          ({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab').memory.workingSetSize / 1024,
        );
      // A tile that is out of view holds nothing, so all must be in it.
      await app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(0.8),
      );
      await app.openTab('Terminals');
      for (const name of numbered(16)) await app.screen(name).getByText('fox').first().waitFor();
      const usualOver = async (count: number) => {
        const readings: number[] = [];
        while (readings.length < count) readings.push(await delay(1000).then(megabytes));
        return median(readings);
      };
      const [early, late] = [await usualOver(seconds / 2), await usualOver(seconds / 2)];
      // A search makes a tile fetch all its lines.
      for (const name of numbered(16)) await app.button('Find', app.tile(name)).click();
      const searched = await usualOver(seconds / 4);
      return {
        name: 'renderer memory, 16 busy tiles of 5,000 lines',
        value: `${late.toFixed(0)} MB`,
        note: `resident; ${early.toFixed(0)} MB in the first half of ${seconds} s, ${searched.toFixed(0)} MB once each is searched`,
        target: '300 MB',
        isMet: late <= 300,
      };
    },
  );
}
