import { chmodSync, existsSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import { Team } from './team';

test('the doctor repairs what is safe to repair, and names the rest', async ({ world }) => {
  world.executable('claude', '#!/bin/sh\n');
  const repo = world.repo({ 'data.json.1': 'The project has such a name too.' });
  const id = await (await Team.create(world)).addTask('Work');
  await world.json(['spawn', 'subprocess', 'true', '-t', 't', '-n', 'ann', '--repo', repo]);
  await world.json(['spawn', 'subprocess', 'true', '-t', 't', '-n', 'bob', '--repo', repo]);
  const examine = async () => {
    const { code, stdout } = await world.run('doctor --json');
    return { code, found: JSON.parse(stdout).filter(({ check, status }) => status !== 'ok' && check !== 'Disk space') };
  };
  expect((await examine()).found).toEqual([]);
  for (const folder of ['.', 'run']) expect(statSync(world.path(folder)).mode & 0o777).toBe(0o700);

  chmodSync(world.dataDir, 0o755);
  const [abandoned, underWay] = ['1', '2'].map((number) => world.write(`tasks/t/task-${id}.json.${number}`, '{'));
  const usersFile = world.path('workspaces/t/ann/data.json.1');
  for (const file of [abandoned, usersFile]) utimesSync(file, 0, 0);
  const damaged = world.write(`tasks/t/task-${id}.json`, '{');
  world.write(join(world.home, '.clawteam/templates/mine.toml'), '[template');
  rmSync(world.path('workspaces/t/bob'), { recursive: true });

  expect(await examine()).toMatchObject({
    code: 1,
    found: [
      { check: 'Templates', status: 'problem', detail: expect.stringContaining('mine') },
      { check: 'Privacy', status: 'repaired' },
      { check: 'Records', status: 'problem', detail: expect.stringContaining(damaged) },
      { check: 'Worktrees', status: 'problem', detail: expect.stringContaining('agent restart t bob') },
      { check: 'Temporary files', status: 'repaired' },
    ],
  });
  expect([abandoned, underWay, usersFile, damaged].map(existsSync)).toEqual([false, true, true, true]);
  expect(statSync(world.dataDir).mode & 0o777).toBe(0o700);
});

test.skipIf(process.platform === 'win32')(
  "ClawTeam's folder is closed to other users once it is opened",
  async ({ world }) => {
    world.loadFixture();
    chmodSync(world.dataDir, 0o755);
    await world.json('team discover');
    expect(statSync(world.dataDir).mode & 0o777).toBe(0o700);
  },
);
