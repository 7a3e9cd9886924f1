import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { criticalPath } from './critical-path';
import { taskSchema } from './task';

function pathOf(blockers: Record<string, string[]>, done: string[] = []) {
  const tasks = Object.entries(blockers).map(([id, blockedBy]) =>
    taskSchema.parse({ id, subject: id, blockedBy, status: done.includes(id) ? 'completed' : 'pending' }),
  );
  return criticalPath(new Map(tasks.map((task) => [task.id, task]))).map(({ id }) => id);
}

test('finished tasks, missing ones and cycles are no part of the path', () => {
  expect(pathOf({ a: [], b: ['a', 'gone'], c: ['b'], x: ['y', 'c'], y: ['x'] }, ['a'])).toEqual(['b', 'c']);
  expect(pathOf({ a: [], b: [] })).toEqual([]);
});

test('the path is a chain, and none is longer', async () => {
  const graphs = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 1, maxLength: 30 });
  const holds = fc.property(graphs, (picks) => {
    const blockers = picks.map((own, index) => (index === 0 ? [] : own.map((pick) => pick % index)));
    const depths = [];
    for (const own of blockers) depths.push(1 + Math.max(0, ...own.map((index) => depths[index])));
    const path = pathOf(Object.fromEntries(blockers.map((own, index) => [index, own.map(String)]))).map(Number);
    expect(path.length || 1).toBe(Math.max(...depths));
    for (const [step, id] of path.slice(1).entries()) expect(blockers[id]).toContain(path[step]);
  });
  await fc.assert(holds, { seed: 1 });
});
