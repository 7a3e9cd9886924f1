import { expect } from 'vitest';
import { test } from '../support/vitest';
import { Team } from './team';

test('in a diamond the last task waits for what is unfinished, and finished edges are kept', async ({ world }) => {
  const team = await Team.create(world);
  const a = await team.addTask('A');
  const [b, c] = [await team.addTask(`B --blocked-by ${a}`), await team.addTask(`C --blocked-by ${a}`)];
  const d = await team.addTask(`D --blocked-by "${b}, ${c}"`);
  for (const id of [a, b]) await world.json(`task update t ${id} -s completed`);

  expect(await team.task(c)).toMatchObject({ status: 'pending', blockedBy: [], unblockedBy: [a] });
  expect(await team.task(d)).toMatchObject({ status: 'blocked', blockedBy: [c], unblockedBy: [b] });
  expect((await world.run('task list t -s blocked')).stdout).toMatch(new RegExp(`${d} +blocked +medium +${c} +D\n$`));
});

test('a completed blocker does not block, an unknown one is an error, and --blocks blocks', async ({ world }) => {
  const team = await Team.create(world);
  const [done, later] = [await team.addTask('done'), await team.addTask('later')];
  await world.json(`task update t ${done} -s completed`);

  expect(await world.json(`task create t ready --blocked-by ${done}`)).toMatchObject({ status: 'pending' });
  expect(await world.error('task create t orphan --blocked-by deadbeef')).toContain('deadbeef');
  const first = await team.addTask(`first --blocks ${later}`);
  expect(await team.task(later)).toMatchObject({ status: 'blocked', blockedBy: [first] });
  expect(await world.json('task stats t')).toMatchObject({ total: 4 });

  await world.json(`task delete t ${first}`);
  expect(await team.task(later)).toMatchObject({ status: 'pending', blockedBy: [] });
});

test("starting a blocked task or completing another's is refused with the reason, unless forced", async ({ world }) => {
  const team = await Team.create(world, 'ann', 'bob');
  const held = await team.addTask('held');
  const blocked = await team.addTask(`blocked --blocked-by ${held}`);
  await world.json(`task update t ${held} -s in_progress`, { as: 'ann' });
  const bob = { as: 'bob' };

  expect(await world.error(`task update t ${blocked} -s in_progress`, bob)).toContain(held);
  expect(await world.error(`task update t ${held} -s completed`, bob)).toContain('ann');
  expect(await world.json('task stats t')).toMatchObject({ blocked: 1, in_progress: 1 });
  expect(await world.json(`task update t ${blocked} -s in_progress -f`, bob)).toMatchObject({ lockedBy: 'bob' });
  expect(await world.json(`task update t ${held} -s completed -f`, bob)).toMatchObject({ status: 'completed' });
});

test('a dependent whose file is damaged as its blocker is completed keeps no other waiting', async ({ world }) => {
  const team = await Team.create(world);
  const blocker = await team.addTask('A');
  const damaged = await team.addTask(`B --blocked-by ${blocker}`);
  const healthy = await team.addTask(`C --blocked-by ${blocker}`);
  const fileOf = (id: string) => `tasks/t/task-${id}.json`;

  world.write(fileOf(damaged), '{');
  world.write(fileOf(blocker), { ...JSON.parse(world.read(fileOf(blocker))), status: 'completed' });
  await expect.poll(() => team.task(healthy)).toMatchObject({ status: 'pending', blockedBy: [] });
});
