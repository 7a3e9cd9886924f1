import type { App } from '../support/app';
import { type BenchOptions, type Figure, median } from './support/figure';
import { seedTeam } from './support/seed';
import { inWindow } from './support/window';

/** It is for finding what grows faster than its job, and has no targets. */
export const isOptional = true;

const SIZES = [10, 1000, 10_000];
const SAMPLES = 3;

/** Runs in the page: from a click until the frame that holds the last change of a burst. */
function timeClick(target: HTMLElement): Promise<number> {
  const QUIET_MS = 400;
  const start = performance.now();
  let paintedAt = start;
  return new Promise((resolve) => {
    let quiet: number;
    const onChange = (): void => {
      clearTimeout(quiet);
      requestAnimationFrame(() =>
        setTimeout(() => {
          paintedAt = performance.now();
          clearTimeout(quiet);
          quiet = window.setTimeout(() => {
            changes.disconnect();
            resolve(paintedAt - start);
          }, QUIET_MS);
        }),
      );
    };
    const changes = new MutationObserver(onChange);
    changes.observe(document.body, { childList: true, subtree: true });
    target.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
    target.click();
    onChange();
  });
}

async function timeViews(app: App, size: number, record: (view: string, ms: number) => void): Promise<void> {
  const team = app.page.locator('nav[aria-label=Teams] button', { hasText: `of-${size}-tasks` });
  record('opening the team', await team.evaluate(timeClick));
  const [overview, ...others] = await app.page.locator('[role=tab]').all();
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const tab of [...others, overview])
      record(await tab.getAttribute('aria-label'), await tab.evaluate(timeClick));
  }
}

/** Each view of a team at three sizes, with five messages for a task. */
export async function* measure({ quick }: BenchOptions): AsyncGenerator<Figure> {
  const sizes = quick ? SIZES.slice(0, 2) : SIZES;
  const times = new Map<string, number[][]>();
  await inWindow(
    (world) => {
      for (const size of sizes) seedTeam(world, `of-${size}-tasks`, { tasks: size, messages: 5 * size });
    },
    async (app) => {
      for (const [index, size] of sizes.entries()) {
        await timeViews(app, size, (view, ms) => {
          if (!times.has(view))
            times.set(
              view,
              Array.from(sizes, () => []),
            );
          times.get(view)[index].push(ms);
        });
      }
    },
  );
  for (const [name, samples] of times) {
    const medians = samples.map((ofSize) => Math.round(median(ofSize)));
    yield { name, value: `${medians.at(-1)} ms`, note: `at ${sizes.join(', ')} tasks: ${medians.join(', ')}` };
  }
}
