import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import type { World } from '../support/world';
import { Member, Team } from './team';

/** Reports no state. It is silent until a file appears, then asks for trust, then shows each line that it is given. */
const PLAIN_CLI = `#!/usr/bin/env node
const start = setInterval(async () => {
  if (!require('fs').existsSync('go')) return;
  clearInterval(start);
  console.log('arguments', JSON.stringify(process.argv.slice(2).map((word) => word.slice(0, 11))));
  process.stdout.write('Do you trust this folder? [y/n] ');
  for await (const line of require('readline').createInterface({ input: process.stdin })) console.log('got', line);
}, 20);
`;

async function spawn(world: World, profile: object): Promise<Member> {
  world.executable('plain', PLAIN_CLI);
  world.write(join(world.home, '.clawteam/config.json'), { profiles: { plain: { command: ['plain'], ...profile } } });
  await Team.create(world);
  await world.json('spawn pty --profile plain -t t -n ann --task "The whole job"');
  return new Member(world, 'ann', [], '');
}

const linesGiven = async (ann: Member) => (await ann.screen()).match(/^got .*/gm);

test('after a silent start and a trust question, a pasted task arrives once and whole', async ({ world }) => {
  const ann = await spawn(world, { prompt_style: 'paste', wake_by_typing: true });
  await world.json('inbox send t ann early');
  world.write(join(world.cwd, 'go'), '');
  expect(await ann.reaches('needs-you')).toMatchObject({ activity: expect.stringContaining('trust this folder') });
  await world.json('agent type t ann y --enter');

  await expect
    .poll(() => linesGiven(ann))
    .toEqual([
      'got y',
      expect.stringMatching(/^got You are ann.*The whole job.*end your turn.*acknowledgements\.$/),
      expect.stringMatching(/^got \[clawteam\].*early/),
    ]);
  expect(await ann.screen()).toContain('arguments []');
});

/** Says that it is idle, and starts on its prompt only once a file appears. */
const SLOW_CLI = `#!/usr/bin/env node
const report = (state) => process.stdout.write('\\x1b]7501;state=' + state + '\\x07');
console.log('ctrl+p commands');
report('idle');
let hasStarted = false;
require('readline').createInterface({ input: process.stdin }).on('line', (line) => console.log('got', hasStarted, line));
const start = setInterval(() => {
  if (!require('fs').existsSync('go')) return;
  clearInterval(start);
  hasStarted = true;
  report('working');
  report('done');
}, 20);
`;

test('mail does not overtake a pasted prompt that a CLI is slow to start on', async ({ world }) => {
  world.executable('opencode', SLOW_CLI);
  const ann = await spawn(world, { command: ['opencode'], prompt_style: 'paste' });
  await ann.shows('got false You are ann');
  await ann.reaches('idle');
  await world.json('inbox send t ann early');
  expect(await ann.screen()).not.toContain('early');
  world.write(join(world.cwd, 'go'), '');
  await expect.poll(() => linesGiven(ann)).toEqual([expect.any(String), expect.stringMatching(/^got true .*early/)]);
});

test.for([
  [undefined, '["-p","You are ann"]'],
  ['--message', '["--message","You are ann"]'],
  ['argument', '["You are ann"]'],
])('with the prompt style %s, and no leave to type, nothing is typed', async ([prompt_style, args], { world }) => {
  world.write(join(world.cwd, 'go'), '');
  const ann = await spawn(world, { prompt_style });
  await ann.shows(`arguments ${args}`);
  await world.json('inbox send t ann hello');
  for (const line of ['y', 'last']) {
    await world.json(`agent type t ann ${line} --enter`);
    await ann.shows(`got ${line}`);
    await ann.reaches('idle');
  }
  expect(await linesGiven(ann)).toEqual(['got y', 'got last']);
});
