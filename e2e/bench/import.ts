import { join } from 'node:path';
import type { ImportReport } from '../../src/core/imports/commands';
import { World } from '../support/world';
import { type Figure, milliseconds } from './support/figure';

const LINES = 10_000;

/** A plan in which every line is a task that waits for the two before it, through the CLI. */
export async function* measure(): AsyncGenerator<Figure> {
  const world = new World();
  const lineOf = (id: number): string =>
    `- [ ] id:${id} priority:medium type:feature ${id > 2 ? `depends:${id - 2},${id - 1} ` : ''}Build part ${id}\n`;
  const plan = world.write(join(world.cwd, 'plan.md'), Array.from({ length: LINES }, (_, n) => lineOf(n + 1)).join(''));
  try {
    await world.json('team spawn-team t');
    for (const [name, flags, change] of [
      ['dry run', ['--dry-run'], 'new'],
      ['import', [], 'new'],
      ['import again', [], 'same'],
      ['let them all run', ['--run'], 'same'],
    ] as const) {
      const start = performance.now();
      const { items } = await world.json<ImportReport>(['import', plan, '-t', 't', ...flags]);
      const value = milliseconds(performance.now() - start);
      if (items.filter((item) => item.change === change).length !== LINES) throw new Error(`Not all are ${change}.`);
      yield { name: `10,000 lines: ${name}`, value };
    }
    const { total, pending } = await world.json('task stats t');
    if (total !== LINES || pending !== 2) throw new Error(`${total} tasks, of which ${pending} are pending.`);
  } finally {
    await world.dispose();
  }
}
