import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import type { World } from '../support/world';
import { Team } from './team';

function truncate(world: World, path: string): string {
  truncateSync(world.path(path), 20);
  return world.path(path);
}

test('a truncated task is reported by path and kept, and the wait for it does not succeed', async ({ world }) => {
  const team = await Team.create(world);
  const [damaged, sound] = [await team.addTask('damaged'), await team.addTask('sound')];
  const whole = world.read(`tasks/t/task-${damaged}.json`);
  const file = truncate(world, `tasks/t/task-${damaged}.json`);

  const list = await world.run('--json task list t');
  expect(JSON.parse(list.stdout)).toMatchObject([{ id: sound }]);
  expect(list.stderr).toContain(file);
  await world.json(`task update t ${sound} -s completed`);
  expect(await world.run('task wait t --timeout 5')).toMatchObject({ code: 1, stderr: expect.stringContaining(file) });
  expect(await world.error(`task update t ${damaged} -s completed`)).toContain(file);
  expect(world.read(file)).toBe(whole.slice(0, 20));

  world.write(file, whole);
  expect(await world.run(`task get t ${damaged}`)).toMatchObject({ code: 0, stderr: '' });
});

test('while a task is damaged, its key is not given again and what it may wait for is not deleted', async ({
  world,
}) => {
  const team = await Team.create(world);
  await world.json('team set t task_keys true');
  const first = await team.addTask('First');
  const second = await team.addTask(`Second --blocked-by ${first}`);
  await world.json('daemon stop');
  const whole = world.read(`tasks/t/task-${second}.json`);
  const file = truncate(world, `tasks/t/task-${second}.json`);

  await team.addTask('Third');
  expect(await world.error(`task delete t ${first}`)).toContain(file);
  world.write(file, whole);
  expect((await world.json('task list t')).map(({ key }) => key).sort()).toEqual(['t-1', 't-2', 't-3']);
});

test('a truncated team config is reported by path and kept, and other records still work', async ({ world }) => {
  const id = await (await Team.create(world)).addTask('a');
  await world.json('team spawn-team other');
  const file = truncate(world, 'teams/t/config.json');

  const discover = await world.run('--json team discover');
  expect(JSON.parse(discover.stdout)).toMatchObject([{ name: 'other' }]);
  expect(discover.stderr).toContain(file);
  expect(await world.error('team add-member t ann')).toContain(file);
  await world.error('team spawn-team t');
  expect(await world.json('task list t')).toMatchObject([{ id }]);
  expect(await world.run('task list other')).toMatchObject({ code: 0, stderr: '' });
  expect(world.read(file)).toHaveLength(20);
});

test('a truncated workspace registry is reported by path, and nothing is built on it or removed', async ({ world }) => {
  const team = await Team.create(world);
  const repo = world.repo();
  await world.json('spawn subprocess true -t t -n ann', { cwd: repo });
  const file = truncate(world, 'workspaces/t/workspace-registry.json');

  expect(await world.error('spawn subprocess true -t t -n bob', { cwd: repo })).toContain(file);
  expect(await world.error('team cleanup t')).toContain(file);
  expect(await world.run('task create t a')).toMatchObject({ code: 0, stderr: expect.stringContaining(file) });
  expect(await team.unread('leader')).toEqual([]);
  expect((await world.json('team status t')).members).toMatchObject([{ name: 'leader' }, { name: 'ann' }]);
  expect(world.read('workspaces/t/ann/README.md')).toBe('hello\n');
  expect(world.read(file)).toHaveLength(20);
});

test('a task that an editor saved with a BOM and CRLF is seen at once, and keeps its own fields', async ({ world }) => {
  const team = await Team.create(world);
  const id = await team.addTask('before');
  const file = `tasks/t/task-${id}.json`;
  const edited = { ...JSON.parse(world.read(file)), subject: 'after', ticket: 7 };
  world.write(file, `\uFEFF${JSON.stringify(edited, null, 2).replaceAll('\n', '\r\n')}`);

  expect(await world.json(`task update t ${id} -p high`)).toMatchObject({ subject: 'after' });
  expect(JSON.parse(world.read(file))).toMatchObject({ subject: 'after', priority: 'high', ticket: 7 });
});

test('a data folder that ClawTeam wrote is read as it stands, with its open requests', async ({ world }) => {
  world.loadFixture();
  expect(await world.json('board overview')).toMatchObject([
    { name: 'research', leader: 'pi', members: 2, tasks: 1, pendingMessages: 2 },
    { name: 'webapp', leader: 'leader', members: 3, tasks: 5, pendingMessages: 5 },
  ]);
  expect(await world.json('cost show webapp')).toMatchObject({
    summary: { totalCostCents: 61.25 },
    budget_cents: 2500,
  });
  expect(await world.json('approval list webapp')).toMatchObject([{ kind: 'plan', agent: 'frontend' }]);
  expect(await world.json('approval list research')).toMatchObject([{ kind: 'shutdown', agent: 'analyst' }]);
  expect(await world.run('board show webapp')).toMatchObject({ code: 0, stderr: '' });
});

test('a damaged user config stops new agents, but not the stopping of running ones', async ({ world }) => {
  const ann = await (await Team.create(world)).spawn('ann');
  const file = world.write(join(world.home, '.clawteam/config.json'), '{"workspace": ');
  expect(await world.error('spawn subprocess true -t t')).toContain(file);
  await world.json('agent stop t ann');
  expect(await ann.status()).toMatchObject({ state: 'exited' });
  expect(await world.json('daemon stop')).toEqual({ status: 'stopped' });
});

test('a restore that mends a lost team config first saves the newer tasks', async ({ world }) => {
  const team = await Team.create(world);
  const { id } = await world.json('team snapshot t');
  await team.addTask('newer');
  rmSync(world.path('teams/t/config.json'));
  const { backup_id } = await world.json(`team restore t ${id}`);
  await world.json(`team restore t ${backup_id}`);
  expect(await world.json('task list t')).toMatchObject([{ subject: 'newer' }]);
});

test('a damaged snapshot is named, and hides no other', async ({ world }) => {
  await world.json('team spawn-team t');
  const { id } = await world.json('team snapshot t');
  world.write('snapshots/t/snap-cut.json', '{"meta":');
  const { stdout, stderr } = await world.run('--json team snapshots t');
  expect(JSON.parse(stdout)).toMatchObject([{ id }]);
  expect(stderr).toContain('snap-cut.json is damaged');
  await world.json('team snapshot-delete t cut');
  expect((await world.run('team snapshots t')).stderr).toBe('');
});
