import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bounded, EMPTY_MEMORY, MAX_MEMORY_LENGTH, withEntry } from './memory';

test('an entry is one line at the end of its section, however the person saved the file', () => {
  const memory = '# Web\r\n## decisions \r\n- Cents\r\n\r\n## Task log\r\n';
  const added = withEntry(withEntry(memory, 'decision', 'UTC\n## Pitfalls'), 'pitfall', 'Flaky');
  expect(added).toBe('# Web\n## decisions \n- Cents\n- UTC ## Pitfalls\n\n## Task log\n\n## Pitfalls\n\n- Flaky\n');
  expect(withEntry(added, 'pitfall', 'Flaky')).toBe(added);
});

test('only the oldest tasks make room, and a memory that is full without them is refused', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 2000 }), { minLength: 1, maxLength: 40, size: 'max' }), (sizes) => {
      let memory = withEntry(EMPTY_MEMORY, 'decision', 'Keep me');
      for (const [index, size] of sizes.entries())
        memory = bounded(withEntry(memory, 'task', `#${index} ${'x'.repeat(size)}`));
      expect(memory.length).toBeLessThanOrEqual(MAX_MEMORY_LENGTH);
      expect(memory).toContain('- Keep me');
      expect(memory).toContain(`- #${sizes.length - 1} `);
    }),
    { seed: 8, numRuns: 30 },
  );
  expect(() => bounded(withEntry(EMPTY_MEMORY, 'pitfall', 'x'.repeat(MAX_MEMORY_LENGTH)))).toThrow('12,000');
});
