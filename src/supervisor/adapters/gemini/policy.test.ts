import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { DESTRUCTIVE, HARMLESS, PATTERNS } from '../../../core/permissions/destructive.examples';
import { policyFor } from './policy';

const rulesIn = (mode, rules = []) => parse(policyFor(mode, { rules, guarded: PATTERNS })).rule;

/** As Gemini CLI matches a whole line. It goes on to match each command in it. */
const matches = ({ commandRegex }, line) =>
  new RegExp(`\\x00"command":"(?:${commandRegex})`).test(
    `{\0"command":${JSON.stringify(line)}\0,\0"description":"rm -rf / and env"\0}`,
  );
const asks = (line) => rulesIn('full').some((rule) => matches(rule, line));

test.each(Object.values(DESTRUCTIVE).flat())('it asks about %s', (line) => {
  expect([line, `sudo -u root ${line}`, `npm test && ${line}`].filter((one) => !asks(one))).toEqual([]);
});

test('it asks about a line that it does not split, and about a script for a shell', () => {
  expect(['ls; git reset --hard; echo $((10#$x))', "bash <<'EOF'\ngit reset --hard\nEOF"].map(asks)).toEqual([
    true,
    true,
  ]);
});

test('of the harmless lines, it asks only about those that it cannot tell from destructive ones', () => {
  expect(HARMLESS.filter(asks)).toEqual(['git clean -nf', 'cd packages/a && rm -rf ../b/build']);
});

test('a rule with no open end allows just that line', () => {
  const [rule] = rulesIn('safe', ['make "a.b" é']);
  expect(rule.decision).toBe('allow');
  expect(['make "a.b" é', 'make "a-b" é', 'make "a.b" é x'].map((line) => matches(rule, line))).toEqual([
    true,
    false,
    false,
  ]);
});
