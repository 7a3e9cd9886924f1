import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAllowed, rulesOf, rulesToAllow } from './rules';

const command = (subject: string) => ({ tool: 'Bash', subject, isCommand: true });
const safe = rulesOf('safe', { allowed: [], gates: ['npm test && npm run lint', 'CI=$X make check'] });

test.each([
  'clawteam task list t',
  `clawteam inbox send t ann 'costs $5; really'`,
  'git add -A && git commit -m "Add it (at last)"',
  'npm test 2>&1',
  'npm run lint',
  'CI=$X make check',
])('safe allows %s', (line) => expect(isAllowed(command(line), safe)).toBe(true));

test.each([
  'clawteamx',
  'clawteam x && touch a',
  'clawteam x & touch a',
  'clawteam x\ntouch a',
  'clawteam x > a',
  'clawteam "$(touch a)"',
  'clawteam `touch a`',
  'clawteam <(touch a)',
  `clawteam \\'; touch a; \\'`,
  'clawteam a#b; touch a',
  'FOO=1 clawteam x',
  './clawteam x',
  'npm test --script-shell=evil',
  'git push',
])('safe asks about %s', (line) => expect(isAllowed(command(line), safe)).toBe(false));

test('ask allows only clawteam and what the person has allowed', () => {
  expect(rulesOf('ask', { allowed: ['ls *'], gates: ['npm test'] })).toEqual(['clawteam *', 'ls *']);
});

test.each([
  ['npm run build -- --watch && git add .', ['npm run build *']],
  ['node -e 1', ['node -e 1']],
  ['ls > list', ['ls > list']],
  ['cat $A *', []],
])('allowing %s adds %j', (line, rules) => expect(rulesToAllow(command(line), safe)).toEqual(rules));

test('a rule for another tool names its subject, and allows no command', () => {
  const write = { tool: 'Write', subject: '/etc/a', isCommand: false };
  const rules = rulesToAllow(write, safe);
  expect(
    [write, { ...write, subject: '/etc/b' }, command('Write(/etc/a)')].map((use) => isAllowed(use, rules)),
  ).toEqual([true, false, false]);
});

test('what was allowed for the team is not asked again, and lets no other command ride along', async () => {
  const word = fc.constantFrom('ls', 'npm', 'test', '&&', '|', '>', '$A', "'a b'", '"', '*', 'x');
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 6 }), (words) => {
      const line = words.join(' ');
      const rules = rulesToAllow(command(line), []);
      expect(isAllowed(command(line), rules)).toBe(rules.length > 0);
      expect(isAllowed(command(`${line}; reboot`), rules)).toBe(false);
    }),
    { seed: 3 },
  );
});
