import { join } from 'node:path';
import { World } from '../support/world';
import { type BenchOptions, type Figure, median, milliseconds } from './support/figure';
import { seedTeam } from './support/seed';

const STAGES = [
  { name: 'triage', role: 'leader' },
  { name: 'build', role: 'worker1' },
  { name: 'check', role: 'worker2' },
];
const BATCH = 100;

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Routing and the report through the CLI, in a large team that has stages. */
export async function* measure({ quick }: BenchOptions): AsyncGenerator<Figure> {
  const tasks = quick ? 1000 : 10_000;
  const world = new World();
  const figure = (name: string, ms: number): Figure => ({ name: `${name}, ${tasks} tasks`, value: milliseconds(ms) });
  const once = async (name: string, args: string | string[]) => figure(name, await time(() => world.json(args)));
  try {
    seedTeam(world, 'big', { tasks, messages: 0 });
    await world.json(['team', 'set', 'big', 'stages', JSON.stringify(STAGES)]);
    yield await once('giving every task a key', 'task repair big');

    const keys: string[] = [];
    const creates: number[] = [];
    while (keys.length < BATCH)
      creates.push(await time(async () => keys.push((await world.json('task create big New')).key)));
    yield figure('task create', median(creates));
    yield await once(`task triage of ${BATCH}`, ['task', 'triage', 'big', ...keys]);
    const finishes: number[] = [];
    for (const key of keys.slice(0, 20))
      finishes.push(await time(() => world.json(`task finish big ${key}`, { as: 'worker1' })));
    yield figure('task finish', median(finishes));

    yield figure('report as Markdown', await time(() => world.run('report big')));
    yield await once('report as a vault', ['report', 'big', '--vault', join(world.root, 'vault')]);
  } finally {
    await world.dispose();
  }
}
