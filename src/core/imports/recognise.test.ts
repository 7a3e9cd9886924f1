import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { recognise } from './recognise';

const numbered = (subjects: string[]) => subjects.map((subject, index) => ({ ref: `${index}`, subject }));

test('however lines are reordered, added and removed, each that stays is known by its title', async () => {
  const titles = fc.shuffledSubarray(Array.from({ length: 8 }, (_, n) => `Build the shop's part ${n}`));
  await fc.assert(
    fc.property(titles, titles, (before, after) => {
      const earlier = numbered(before).map((line) => ({ ...line, isFixed: true }));
      const { pairs, gone } = recognise(numbered(after), earlier);
      for (const [now, old] of pairs) expect(old.subject).toBe(now.subject);
      expect(gone.map(({ subject }) => subject)).toEqual(before.filter((title) => !after.includes(title)));
    }),
    { seed: 8, numRuns: 200 },
  );
});

test.each([
  ['Cover order totls', 'Cover order totals', true],
  ['Cover order totals', 'Cover order totals and tax', true],
  ['Add the orders table', 'Add the users table', false],
  ['Test', 'Test the parser', false],
])('"%s", which has begun, and "%s" are one task: %s', (before, after, isOne) => {
  const { pairs } = recognise(numbered([after]), [{ ref: '0', subject: before, isFixed: true }]);
  expect(pairs.size === 1).toBe(isOne);
});
