import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './lay-out';
import { NODE_SIZE, type Structure } from './structure';

function acyclicStructure(nodeCount: number, minLength: number, maxLength: number) {
  const edge = fc
    .uniqueArray(fc.nat(nodeCount - 1), { minLength: 2, maxLength: 2 })
    .map((ends) => ends.sort((a, b) => a - b).map(String));
  return fc
    .uniqueArray(edge, { selector: String, minLength, maxLength })
    .map((edges) => ({ ids: Array.from({ length: nodeCount }, (_, index) => String(index)), edges }) as Structure);
}

test.each([
  ['small', acyclicStructure(25, 0, 30)],
  ['large', acyclicStructure(200, 250, 400)],
])('in a %s graph no nodes overlap, and every dependency runs from left to right', async (_size, structures) => {
  const holds = fc.property(structures, (structure) => {
    const { positions, edges } = layOut(structure);
    const overlapping = positions.filter((a) =>
      positions.some((b) => a !== b && Math.abs(a.x - b.x) < NODE_SIZE.width && Math.abs(a.y - b.y) < NODE_SIZE.height),
    );
    expect(overlapping).toEqual([]);
    expect(edges.filter(([from, to]) => positions[from].x + NODE_SIZE.width > positions[to].x)).toEqual([]);
  });
  await fc.assert(holds, { seed: 1, numRuns: 30 });
});

test.each([1, 2, 300])('a hand-made cycle of %i tasks gives each a place of its own', (length) => {
  const ids = Array.from({ length }, (_, index) => String(index));
  const { positions } = layOut({ ids, edges: ids.map((id, index) => [id, ids[(index + 1) % length]]) });
  const places = positions.filter(({ x, y }) => Number.isFinite(x + y)).map(({ x, y }) => `${x},${y}`);
  expect(new Set(places).size).toBe(length);
});
