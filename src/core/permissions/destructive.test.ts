import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyDestructive } from './destructive';
import { DESTRUCTIVE, HARMLESS, PATTERNS } from './destructive.examples';

const why = (line) => whyDestructive(line, { worktree: '/data/web/ann', patterns: PATTERNS });

const cases = Object.entries(DESTRUCTIVE).flatMap(([reason, lines]) => lines.map((line) => [line, reason]));

test.each(cases)('%s', (line, reason) => {
  expect(why(line)).toContain(reason);
});

test.each(HARMLESS)('%j is harmless', (line) => {
  expect(why(line)).toBeUndefined();
});

test.each(['(cd sub && make); rm -rf ../bob', 'pushd sub; make; popd; rm -rf ../bob'])(
  '%j has left its folder again',
  (line) => {
    expect(why(line)).toContain('outside the worktree');
  },
);

test('a destructive command is found however it is wrapped', async () => {
  const wrappers = [
    (line) => `npm test && ${line}`,
    (line) => `echo start # first\n${line}`,
    (line) => `sudo -u root ${line}`,
    (line) => `A=1 timeout 5 ${line}`,
    (line) => `if true; then ${line}; fi`,
    (line) => `(${line})`,
    (line) => `echo "$(${line})"`,
    (line) => `bash -lc '${line}'`,
    (line) => `bash <<EOF\n${line}\nEOF`,
  ];
  const simple = cases.filter(([line]) => !/["`$|;&]|^(set|export)/.test(line));
  const check = ([line, reason], wrap) => expect(why(wrap(line))).toContain(reason);
  await fc.assert(
    fc.property(fc.constantFrom(...simple), fc.constantFrom(...wrappers), (...args) => void check(...args)),
    { seed: 1, numRuns: 600 },
  );
});

test('any text gets an answer', async () => {
  const line = fc.string({ unit: fc.constantFrom(...'ab $(){}`\'"\\\n<>|;&#'), maxLength: 60, size: 'max' });
  await fc.assert(
    fc.property(line, (text) => void expect(() => why(text)).not.toThrow()),
    { seed: 1, numRuns: 500 },
  );
});
