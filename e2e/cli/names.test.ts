import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import type { World } from '../support/world';
import { Team } from './team';

const storedPaths = (world: World): string[] =>
  readdirSync(world.dataDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => !path.startsWith('run'))
    .sort();

test('a mistyped recipient or team gets the nearest name, and no folder', async ({ world }) => {
  await world.json('team spawn-team webapp');
  const before = storedPaths(world);
  expect(await world.error('inbox send webapp leadr hello')).toContain('Did you mean "leader"?');
  expect(await world.error('task create webap "A task"')).toContain('Did you mean "webapp"?');
  expect(await world.error('task wait webap')).toContain('Did you mean "webapp"?');
  expect(storedPaths(world)).toEqual(before);
});

test('a name that is like no other gets the choices, and a setting that names a stranger gets a warning', async ({
  world,
}) => {
  await Team.create(world, 'ann');
  expect(await world.error('task list nope')).toContain('Choose from: t.');
  expect(await world.error('launch nope')).toMatch(/Choose from: .*software-dev/);
  expect(await world.error('hook add -e Nope -c true')).toMatch(/Choose from: .*TaskCompleted/);
  expect(await world.error('team set t nope 1')).toMatch(/Choose from: .*gates/);
  expect(await world.error('notes list t')).toContain('--agent');
  expect(await world.run(['team', 'set', 't', 'require_plan', '["ann", "an"]'])).toMatchObject({
    code: 0,
    stderr: 'warning: t has no member called an yet\n',
  });
  expect(await world.run('team set t review ann')).toMatchObject({ code: 0, stderr: '' });
});

test('names that would leave their folder or pass for a flag are refused in one line', async ({ world }) => {
  await Team.create(world);
  const before = storedPaths(world);
  for (const line of [
    'team cleanup .',
    'team cleanup . --force',
    'team cleanup .. --force',
    'team add-member t ../x',
    'team add-member t -rf',
    'team add-member t -- -rf',
    'spawn subprocess true -t t -n ../x',
    'spawn subprocess true -t t -n -rf',
    'session save t --agent ../x',
    'plan submit t ../x text',
  ]) {
    const { code, stdout, stderr } = await world.run(line, { input: 'y\n' });
    expect({ line, isRefused: code !== 0, stdout }).toEqual({ line, isRefused: true, stdout: '' });
    expect(stderr, line).toMatch(/^error: .+\n$/);
  }
  expect(storedPaths(world)).toEqual(before);
});

test('a user name that no inbox could have is refused before it is stored', async ({ world }) => {
  await Team.create(world);
  const before = storedPaths(world);
  for (const user of ['Kim Lee', '../../x']) {
    const message = await world.error('team add-member t ann', { env: { CLAWTEAM_USER: user } });
    expect(message).toContain(`CLAWTEAM_USER: "${user}" is not a valid name`);
  }
  expect(storedPaths(world)).toEqual(before);
  expect(await world.json('team add-member t ann', { env: { CLAWTEAM_USER: ' kim ' } })).toMatchObject({
    member: { user: 'kim' },
  });
});

test('a team setting in the wrong form is named, and a list is shown as it should be typed', async ({ world }) => {
  await world.json('team spawn-team t');
  expect(await world.error('team set t gates "npm test"')).toContain(`'["npm test"]'`);
  expect(await world.error('team set t budget five')).toMatch(/^budget: /);
});
