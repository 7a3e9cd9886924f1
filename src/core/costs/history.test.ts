import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { costEventSchema, totalCosts } from './cost';
import { costHistory } from './history';

const prices = { input_price: 3, output_price: 15 };
const event = fc
  .record({
    reportedAt: fc.nat().map((ms) => new Date(ms).toISOString()),
    costCents: fc.nat(50),
    inputTokens: fc.nat(9999),
  })
  .map((fields) => costEventSchema.parse({ agentName: 'ada', ...fields }));

test('the history only rises, stays small, and ends at the total', async () => {
  await fc.assert(
    fc.property(fc.array(event, { minLength: 1, maxLength: 400, size: 'max' }), (events) => {
      const all = [...events, { ...events[0], reportedAt: '' }];
      const points = costHistory(all, prices);
      expect(points.length).toBeLessThanOrEqual(121);
      expect(points).toEqual(points.toSorted((a, b) => a.at - b.at).toSorted((a, b) => a.cents - b.cents));
      expect(points.at(-1).cents).toBeCloseTo(totalCosts(all, prices).spending.cents);
    }),
    { seed: 1, numRuns: 30 },
  );
});
