import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'vitest';
import { Team } from '../cli/team';
import { isRunning } from '../support/processes';
import { test as base } from '../support/vitest';

const FILL = 'cat /dev/zero > filler 2>/dev/null || true';

const test = base.extend<{ onDisk(script: string): string }>({
  /** Puts the data folder on a small disk that only the world's processes see, and runs shell lines in it. */
  onDisk: async ({ world, skip }, use) => {
    skip(process.platform !== 'linux', 'It needs mount namespaces.');
    const mount = 'mount -t tmpfs -o size=4m,mode=700 tmpfs "$0" && echo && read line';
    const holder = spawn('unshare', ['--user', '--map-root-user', '--mount', 'sh', '-c', mount, world.folder('data')]);
    await once(holder.stdout, 'data');
    const enter = ['--target', `${holder.pid}`, '--user', '--mount', '--preserve-credentials', `--wd=${world.cwd}`];
    const outside = world.cli;
    world.cli = ['nsenter', ...enter, ...outside];
    await use((script) => `${execFileSync('nsenter', [...enter, 'sh', '-c', `cd ${world.dataDir}; ${script}`])}`);
    await world.run('daemon stop');
    world.cli = outside;
    holder.stdin.end();
    await once(holder, 'exit');
  },
});

test('a full disk refuses writes by name, harms nothing, and all goes on once there is room', async ({
  world,
  onDisk,
}) => {
  const team = await Team.create(world);
  const id = await team.addTask('Before');
  await world.json('inbox send t leader kept');
  const ann = await team.spawn('ann', [{ do: 'count', everyMs: 50 }]);
  const { pid } = await world.json('daemon status');

  onDisk(FILL);
  for (const write of [`task update t ${id} --subject After`, 'task create t More', 'inbox send t leader lost']) {
    expect(await world.error(write)).toMatch(/no space left/);
  }
  expect(await world.json('task list t')).toMatchObject([{ subject: 'Before' }]);
  expect(await team.unread('leader')).toMatchObject([{ content: 'kept' }]);

  // Room for the start of a record only: the system then takes that much and reports no error.
  onDisk('truncate --size=-16K filler');
  expect(await world.error(`task update t ${id} --description ${'x'.repeat(60_000)}`)).toMatch(/no space left/);
  expect(await world.json('task list t')).toMatchObject([{ subject: 'Before' }]);

  onDisk('rm filler');
  await world.json(`task update t ${id} --subject After`);
  await ann.shows('count 3');
  expect(await world.json('daemon status')).toMatchObject({ pid });
});

test('on a full disk agents exit and can be stopped, and what follows is done once there is room', async ({
  world,
  onDisk,
}) => {
  const team = await Team.create(world);
  const id = await team.addTask('Held --owner ann');
  const ann = await team.spawn('ann', [{ do: 'start' }, { do: 'awaitLine' }, { do: 'exit', code: 0 }]);
  const [bob, cat] = [await team.spawn('bob'), await team.spawn('cat')];
  const dan = await team.spawn('dan', [{ do: 'awaitLine' }, { do: 'exit', code: 3 }]);
  // This leaves the journal of exits with room for more in its last block.
  await (await team.spawn('eve', [{ do: 'exit' }])).reaches('exited');
  await expect.poll(() => team.task(id)).toMatchObject({ status: 'in_progress' });
  const { pid } = await world.json('daemon status');

  // Both processes now have exits that they cannot save, and logs that cannot say so.
  onDisk(FILL);
  await world.json(['agent', 'type', 't', 'ann', '\r']);
  await world.json(['agent', 'type', 't', 'dan', '\r']);
  expect(await ann.reaches('exited')).toMatchObject({ exitCode: 0 });
  expect(await dan.reaches('exited')).toMatchObject({ exitCode: 3 });
  expect(await world.json('agent stop t ann')).not.toHaveProperty('wasStopped');
  expect(await world.json('agent stop t bob')).toMatchObject({ state: 'exited', wasStopped: true });
  expect(isRunning((await cat.status()).pid)).toBe(true);
  expect(await world.json('daemon status')).toMatchObject({ pid });
  expect(await team.task(id)).toMatchObject({ status: 'in_progress' });

  onDisk('rm filler');
  await expect.poll(() => onDisk(`grep -l '"exit"' teams/t/swarmdeck/agents/*.json | wc -l`)).toBe('4\n');
  expect(await team.task(id)).toMatchObject({ status: 'pending' });
  expect(onDisk('grep -c dan harness/t/exit-journal.jsonl')).toBe('1\n');
  expect((await team.unread('leader')).map(({ from }) => from).sort()).toEqual(['ann', 'dan']);
  process.kill(pid, 'SIGKILL');
  expect(await bob.status()).toMatchObject({ state: 'exited', wasStopped: true });
});

test('on a full disk, a team or everything can be stopped, and resumed once there is room', async ({
  world,
  onDisk,
}) => {
  const team = await Team.create(world);
  const ann = await team.spawn('ann');
  const first = await ann.reaches('idle');
  // The journal of requests has no room left in its last block.
  onDisk(`truncate --size=%4K run/requests.jsonl; ${FILL}`);
  expect(await world.json('team stop t')).toMatchObject({ agents: ['ann'] });
  expect(isRunning(first.pid)).toBe(false);
  expect(await world.error('team resume t')).toMatch(/no space left/);

  onDisk('rm filler');
  expect(await world.json('team resume t')).toMatchObject({ agents: ['ann'] });
  const second = await ann.reaches('idle');
  onDisk(FILL);
  await world.json('daemon stop');
  expect(isRunning(second.pid)).toBe(false);
  await expect.poll(() => world.json('daemon status')).toEqual({ running: false });
});

test('on a full disk, stopping the team leaves an earlier stop or crash as it was, but calls off a restart', async ({
  world,
  onDisk,
}) => {
  const team = await Team.create(world);
  await team.addTask('Unfinished --owner dan');
  const crash = [{ do: 'awaitLine' }, { do: 'exit', code: 3 }];
  const [bob, cat, dan] = [
    await team.spawn('bob'),
    await team.spawn('cat', crash),
    await team.spawn('dan', [{ do: 'start' }, ...crash]),
  ];
  await expect.poll(() => world.json('task list t')).toMatchObject([{ status: 'in_progress' }]);
  await cat.reaches('idle');
  onDisk(FILL);
  for (const name of ['cat', 'dan']) await world.json(['agent', 'type', 't', name, '\r']);
  await Promise.all([cat.reaches('exited'), dan.reaches('exited')]);
  await world.json('agent stop t bob');
  await world.json('team stop t');

  onDisk('rm filler');
  await expect.poll(() => onDisk(`grep -l '"exit"' teams/t/swarmdeck/agents/*.json | wc -l`)).toBe('3\n');
  expect(await team.unread('leader')).toContainEqual(expect.objectContaining({ content: 'cat exited with code 3.' }));
  expect(await dan.status()).not.toHaveProperty('resumesAt');
  expect(await world.json('team resume t')).toMatchObject({ agents: ['cat', 'dan'] });
  expect(await bob.status()).toMatchObject({ state: 'exited' });
});

test('tasks that were released just before the disk filled are still reported', async ({ world, onDisk }) => {
  const team = await Team.create(world);
  const id = await team.addTask('Held --owner ann');
  onDisk('mkdir -p harness/t && ln -s /dev/full harness/t/exit-journal.jsonl');
  await (await team.spawn('ann', [{ do: 'start' }, { do: 'exit', code: 0 }])).reaches('exited');
  expect(await team.task(id)).toMatchObject({ status: 'pending' });

  onDisk('rm harness/t/exit-journal.jsonl');
  await expect.poll(() => team.unread('leader')).toMatchObject([{ content: expect.stringContaining(id) }]);
  expect(JSON.parse(onDisk('cat harness/t/exit-journal.jsonl'))).toMatchObject({ abandoned_tasks: [id] });
});

test('a supervisor that a full disk keeps from starting says so', async ({ world, onDisk }) => {
  await (await Team.create(world)).addTask('Before');
  onDisk(FILL);
  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  expect(await world.error('task list t')).toMatch(/no space left/);

  onDisk('rm filler');
  expect(await world.json('task list t')).toMatchObject([{ subject: 'Before' }]);
});

test('a read-only data folder refuses writes by name, and can still be read', async ({ world, onDisk }) => {
  await (await Team.create(world)).addTask('Before');
  onDisk('mount --bind . . && mount -o remount,bind,ro "$PWD"');
  expect(await world.error('task create t More')).toMatch(/read-only file system/);
  expect(await world.json('task list t')).toMatchObject([{ subject: 'Before' }]);

  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  expect(await world.error('task list t')).toMatch(/read-only file system/);
});
