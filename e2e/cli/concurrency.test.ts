import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import { Team } from './team';

const NAMES = Array.from({ length: 16 }, (_, index) => `a${index}`);

test('16 add-member calls at once record every member', async ({ world }) => {
  await Team.create(world);
  await Promise.all(NAMES.map((name) => world.json(`team add-member t ${name}`)));
  const { members } = JSON.parse(world.read('teams/t/config.json'));
  expect(members.map(({ name }) => name).sort()).toEqual([...NAMES, 'leader'].sort());
});

test('16 spawns at once into a missing team record every member and worktree', async ({ world }) => {
  const repo = world.repo();
  await Promise.all(NAMES.map((name) => world.json(`spawn subprocess true -t t -n ${name}`, { cwd: repo })));
  const { members } = JSON.parse(world.read('teams/t/config.json'));
  const { workspaces } = JSON.parse(world.read('workspaces/t/workspace-registry.json'));
  expect(members.map(({ name }) => name).sort()).toEqual(NAMES.toSorted());
  expect(workspaces.map(({ agent_name }) => agent_name).sort()).toEqual(NAMES.toSorted());
  expect(workspaces.filter(({ worktree_path }) => !existsSync(`${worktree_path}/README.md`))).toEqual([]);
});

test('of 16 claims at once, one wins', async ({ world }) => {
  const team = await Team.create(world);
  const id = await team.addTask('contested');
  const outcomes = await Promise.all(NAMES.map((as) => world.run(`task update t ${id} -s in_progress`, { as })));
  const winners = NAMES.filter((_, index) => outcomes[index].code === 0);
  expect(winners).toEqual([(await team.task(id)).lockedBy]);
});

test('16 senders and 16 receivers lose nothing, double nothing and keep each order', async ({ world }) => {
  const team = await Team.create(world);
  const rounds = [0, 1, 2];
  const send = async (as: string) => {
    for (const round of rounds) await world.json(`inbox send t leader ${as}/${round}`, { as });
  };
  const receive = async () => {
    const taken: string[] = [];
    while (taken.length < rounds.length) {
      const batch = await world.json(`inbox receive t -a leader --wait --limit ${rounds.length - taken.length}`);
      taken.push(...batch.map(({ content }) => content));
    }
    return taken;
  };
  const [takenByEach] = await Promise.all([Promise.all(NAMES.map(receive)), ...NAMES.map(send)]);

  expect(takenByEach.flat().sort()).toEqual(NAMES.flatMap((name) => rounds.map((round) => `${name}/${round}`)).sort());
  const logged = (await world.json('inbox log t')).messages.map(({ content }) => content);
  for (const sequence of [logged, ...takenByEach]) {
    for (const name of NAMES) {
      const own = sequence.filter((content) => content.startsWith(`${name}/`));
      expect(own).toEqual(own.toSorted());
    }
  }
  expect(await team.unread('leader')).toEqual([]);
});

test.for(['inbox receive t -a leader', 'inbox watch t -a leader', 'task wait t'])(
  'mail stays when "%s" cannot print it',
  async (line, { world }) => {
    const team = await Team.create(world);
    await world.json('inbox send t leader precious');
    const receiver = world.start(line);
    receiver.child.stdout.destroy();
    expect(await receiver.done).toMatchObject({ code: 1 });
    expect(await team.unread('leader')).toMatchObject([{ content: 'precious' }]);
  },
);

test.for(['inbox watch t -a leader', 'task wait t'])(
  '%s does not print again what a killed supervisor had yet to remove',
  async (line, { world }) => {
    const team = await Team.create(world);
    await team.addTask('Work');
    await world.json('inbox send t leader First');
    await world.json('inbox send t leader', { input: 'x'.repeat(1_000_000) });
    const reader = world.start(`--json ${line}`);
    const { stdout } = reader.child;
    await new Promise((resolve) =>
      stdout.on('data', function holdUp(text) {
        if (text.includes('xxx')) resolve(stdout.pause().off('data', holdUp));
      }),
    );
    process.kill((await world.json('daemon status')).pid, 'SIGKILL');
    stdout.resume();

    await world.json('inbox send t leader Last');
    await expect.poll(() => reader.stdout().includes('Last')).toBe(true);
    expect(reader.stdout().match(/(?<="content":")\w{4}/g)).toEqual(['Firs', 'xxxx', 'Last']);
  },
);

test('a receiver that does not read its output holds up nobody else', async ({ world }) => {
  const team = await Team.create(world);
  await world.json('inbox send t leader', { input: 'x'.repeat(1_000_000) });
  const stuck = world.start('inbox receive t -a leader');
  await new Promise((resolve) => stuck.child.stdout.once('data', () => resolve(stuck.child.stdout.pause())));

  await world.json('inbox send t leader small');
  expect(await world.json('inbox receive t -a leader')).toMatchObject([{ content: 'small' }]);
  stuck.child.kill('SIGKILL');
  stuck.child.stdout.destroy();
  await expect
    .poll(async () => (await team.unread('leader')).map(({ content }) => content.length))
    .toEqual([1_000_000]);
});
