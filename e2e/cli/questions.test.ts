import { expect } from 'vitest';
import { test } from '../support/vitest';
import { Team } from './team';

async function askWhileWorking(world) {
  const team = await Team.create(world);
  const id = await team.addTask('Store -o ann');
  const ann = await team.spawn('ann', [{ do: 'start' }]);
  await expect.poll(() => team.task(id)).toMatchObject({ status: 'in_progress' });
  const asAnn = await ann.identity();
  const { requestId } = await world.json('ask t "Which database?" --option SQLite --option Postgres', asAnn);
  return { team, id, ann, asAnn, requestId };
}

test('a question blocks the task until the person answers, also across a restart', async ({ world }) => {
  const { team, id, ann, asAnn, requestId } = await askWhileWorking(world);
  expect(await team.task(id)).toMatchObject({ status: 'blocked', lockedBy: 'ann' });
  expect(await world.error(`task update t ${id} -s completed`, asAnn)).toContain('answer to a question');
  expect(await world.error(`approval answer t ${requestId} --approve --note SQLite`, asAnn)).toContain(
    'Only the person',
  );
  expect(await world.error(`approval answer t ${requestId} --approve`)).toContain('needs an answer');

  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  expect((await world.run('approval list t')).stdout).toMatch(/Which database\?.*SQLite.*Postgres/s);
  await world.json(`approval answer t ${requestId} --approve --note Postgres`);
  expect(await team.task(id)).toMatchObject({ status: 'in_progress', lockedBy: 'ann' });
  await ann.shows('Postgres');
});

test('if the asker is gone, the answer makes the task ready again', async ({ world }) => {
  const { team, id, requestId } = await askWhileWorking(world);
  await world.json('agent stop t ann');
  expect(await team.task(id)).toMatchObject({ status: 'blocked', lockedBy: '' });
  await world.json(`approval answer t ${requestId} --reject`);
  expect(await team.task(id)).toMatchObject({ status: 'pending', owner: 'ann' });
  expect(await team.unread('ann')).toMatchObject([{ content: expect.stringContaining('own judgement') }]);
});

test('a slip while editing the task file neither withdraws its question nor shows as a deletion', async ({ world }) => {
  const { id, requestId } = await askWhileWorking(world);
  const file = `tasks/t/task-${id}.json`;
  const edited = { ...JSON.parse(world.read(file)), priority: 'low' };
  const before = await world.json('audit t --kind task');
  world.write(file, JSON.stringify(edited).slice(0, -1));
  expect(await world.error(`approval answer t ${requestId} --reject`)).toContain('cannot be read');
  world.write(file, edited);

  expect(await world.json('approval list t')).toMatchObject([{ id: requestId }]);
  expect((await world.json('audit t --kind task')).slice(before.length)).toMatchObject([
    { text: expect.stringMatching(/^set to low priority/) },
  ]);
});

test('deleting the task withdraws its question', async ({ world }) => {
  const { id } = await askWhileWorking(world);
  await world.json(`task delete t ${id}`);
  expect(await world.json('approval list t')).toEqual([]);
});
