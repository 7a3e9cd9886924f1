import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fields, heading, quoted, renderJson, renderProse, table } from './prose';

const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom('\x1b', '\x9b', '\r', '\n', '\x07'), fc.string({ unit: 'binary' })),
});
const CONTROL = /(?![\t\n])\p{Cc}/u;

test('columns line up by the width that text takes on a terminal', () => {
  const rows = [
    ['二二', 'wide'],
    ['e\u0301', 'combined'],
    ['abcde', ''],
  ];
  expect(renderProse(table(rows, { key: ([key]) => key, kind: ([, kind]) => kind }, ''))).toBe(
    'KEY    KIND\n二二   wide\ne\u0301      combined\nabcde\n',
  );
});

test('one very long cell does not widen its column', () => {
  const lines = renderProse(table(['x'.repeat(500), 'y'], { a: (text) => text, b: () => 1 }, '')).split('\n');
  expect(lines[2]).toBe('y  1');
});

test('no text can put a control character in the output, or a second line in a row', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      const rows = table([text], { a: (cell) => cell, b: (cell) => ({ text: cell, tone: 'red' }) }, '');
      expect(renderProse([text, heading(text, text), quoted(text), fields({ a: text }), rows])).not.toMatch(CONTROL);
      expect(renderProse(rows).split('\n')).toHaveLength(3);
      expect(renderJson(text)).not.toMatch(CONTROL);
      expect(JSON.parse(renderJson(text))).toBe(text);
    }),
    { seed: 1 },
  );
});
