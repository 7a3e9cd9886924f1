import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyDestructive } from './destructive';

const why = (line) =>
  whyDestructive(line, { worktree: '/data/web/ann', patterns: ['terraform destroy', 'kubectl delete *prod'] });

const DESTRUCTIVE = {
  'forced push': [
    'git push -f',
    'git push origin main --force-with-lease',
    'git -C .. push origin +main',
    'git push origin :main',
  ],
  'hard reset': ['git reset --hard HEAD~1', '/usr/bin/git -c a=b reset --hard'],
  'forced clean': ['git clean -fdx', 'git clean --force'],
  'outside the worktree': [
    'rm -rf /',
    'rm -r ../bob',
    'rm -Rf ~/projects',
    'rm -rf "$DIR/build"',
    'rm -rf .',
    'rm -rf /data/web/anna/x',
    'cd .. && rm -rf bob',
    'cd; rm -rf work',
    'find / -name "*.log" -delete',
    'ls | xargs rm -rf',
    'rm -rf $(git rev-parse --git-common-dir)',
    'rm -rf `pwd`/..',
  ],
  environment: [
    'env',
    'env | grep KEY',
    'env > /tmp/e',
    'printenv',
    'printenv OPENAI_API_KEY',
    'export -p',
    'set',
    'cat /proc/self/environ',
  ],
  disk: [
    'mkfs.ext4 /dev/sda1',
    'dd if=/dev/zero of=/dev/sda',
    'cat x > /dev/nvme0n1',
    'diskutil eraseDisk JHFS+ X disk2',
  ],
  "team's pattern": ['terraform destroy -auto-approve', 'kubectl delete ns "eu-prod"'],
};
const cases = Object.entries(DESTRUCTIVE).flatMap(([reason, lines]) => lines.map((line) => [line, reason]));

test.each(cases)('%s', (line, reason) => {
  expect(why(line)).toContain(reason);
});

test.each([
  'git push origin feature',
  'git reset --soft HEAD~1',
  'git clean -nf',
  'rm -rf node_modules dist/* 2>/dev/null',
  'cd packages/a && rm -rf ../b/build',
  'rm /tmp/one-file',
  'find . -name "*.pyc" -delete',
  'env CI=1 npm test',
  'export CI=1',
  'set -e',
  'printenv HOME',
  'dd if=/dev/zero of=blank.img count=1',
  'git commit -m "Never git push --force; or rm -rf /"',
  "echo '$(git reset --hard)' # then git push -f",
  'git commit -m "$(cat <<\'EOF\'\nExplain why\ngit reset --hard is bad\nEOF\n)"',
  'kubectl delete ns staging',
])('%j is harmless', (line) => {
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
