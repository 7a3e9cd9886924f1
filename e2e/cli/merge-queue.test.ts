import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startReceiver } from '../support/receiver';
import { test } from '../support/vitest';
import { Workshop } from './workshop';

const NO_BUGS = ['! grep -r BUG --include=*.txt .'];

/** A gate that never ends. */
function endlessGate(world) {
  const pipe = join(world.root, 'gate');
  execFileSync('mkfifo', [pipe]);
  return [`cat ${pipe}`];
}

test('a failed gate goes back to the agent with its log, and the fixed work unblocks the dependent', async ({
  world,
}) => {
  const shop = await Workshop.create(world, ['ann'], { gates: NO_BUGS });
  const hook = await startReceiver();
  onTestFinished(hook.close);
  await world.json(`notify add ci --webhook ${hook.url} --events failed,done`);
  const id = await shop.start('ann');
  const dependent = await shop.team.addTask(`Next -o leader --blocked-by ${id}`);
  expect(await shop.complete('ann', id, { 'a.txt': 'a BUG\n' })).toMatchObject({ status: 'in_progress' });
  await shop.reaches(id, 'returned');
  await expect.poll(() => shop.mailOf('ann')).toMatch(/exited with code 1.*a\.txt:a BUG/s);
  expect([shop.filesOn('swarmdeck/t'), (await shop.team.task(dependent)).status]).toEqual([['README.md'], 'blocked']);

  await shop.complete('ann', id, { 'a.txt': 'fine\n' });
  await shop.reaches(id, 'completed');
  expect([shop.filesOn('swarmdeck/t'), (await shop.team.task(dependent)).status]).toEqual([
    ['README.md', 'a.txt'],
    'pending',
  ]);
  await expect
    .poll(() => hook.received.map(({ body }) => body))
    .toMatchObject([
      { event: 'failed', taskId: id, agent: 'ann', text: expect.stringContaining('exited with code 1') },
      { event: 'done', taskId: id },
    ]);
});

test('gates see the merged result, no model key, and a token with no rights', async ({ world }) => {
  world.env.OPENAI_API_KEY = 'top-secret';
  world.executable(
    'clawteam',
    `#!/bin/sh\nexec ${process.execPath} ${join(import.meta.dirname, '../../out/main/clawteam.cjs')} "$@"\n`,
  );
  const shop = await Workshop.create(world, ['ann', 'bob']);
  const second = await shop.start('bob');
  await shop.deliver('ann', { 'a.txt': 'a' });
  await world.json([
    'team',
    'set',
    't',
    'gates',
    JSON.stringify(['ls; echo "key=$OPENAI_API_KEY."; clawteam task list t']),
  ]);
  await shop.complete('bob', second, { 'b.txt': 'b' });
  await expect.poll(() => shop.mailOf('bob')).toMatch(/a\.txt\s+b\.txt\s+key=\.\s+.*allows nothing/s);
});

test('after three failures it goes to the person, who can take it as it is', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann'], { gates: NO_BUGS });
  const id = await shop.start('ann');
  for (const [attempt, stage] of ['returned', 'returned', 'escalated'].entries()) {
    await shop.complete('ann', id, { 'a.txt': `BUG ${attempt}\n` });
    await shop.reaches(id, stage);
  }
  const request = await shop.request();
  expect(request).toMatchObject({
    kind: 'review',
    summary: expect.stringContaining('3 times'),
    body: expect.stringContaining('BUG 2'),
  });
  await world.json(`approval answer t ${request.id} --approve`);
  await shop.reaches(id, 'completed');
});

test('a conflict names its files, and the third goes to the person', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann', 'bob']);
  const id = await shop.start('bob');
  await shop.deliver('ann', { 'README.md': 'by ann\n' });
  shop.edit('bob', { 'README.md': 'by bob\n' });
  for (let attempt = 0; attempt < 3; attempt++) {
    expect(await world.error(`task update t ${id} -s completed`, { as: 'bob' })).toMatch(
      /README\.md.*git merge swarmdeck\/t/,
    );
  }
  expect(await shop.request()).toMatchObject({
    kind: 'alert',
    agent: 'bob',
    summary: expect.stringContaining('README.md'),
  });
});

test('a conflict that was committed unresolved does not reach the team branch', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann', 'bob']);
  const id = await shop.start('bob');
  await shop.deliver('ann', { 'README.md': 'by ann\n' });
  world.commit(shop.worktree('bob'), { 'README.md': 'by bob\n' });
  expect(() => world.git('merge swarmdeck/t', shop.worktree('bob'))).toThrow();
  world.commit(shop.worktree('bob'), {});
  expect(await world.error(`task update t ${id} -s completed`, { as: 'bob' })).toContain('markers in README.md');

  shop.edit('bob', { 'README.md': 'by both, who explain:\n>>>>>>> theirs\n' });
  expect(await world.json(`task update t ${id} -s completed`, { as: 'bob' })).toMatchObject({ status: 'completed' });
});

test('completion pins a commit, and neither an exit nor a killed supervisor drops it from the queue', async ({
  world,
}) => {
  const shop = await Workshop.create(world, ['ann'], { gates: endlessGate(world) });
  const id = await shop.deliver('ann', { 'a.txt': 'a' });
  await shop.reaches(id, 'checking');
  world.commit(shop.worktree('ann'), { 'later.txt': 'not handed in' });
  await world.json('agent stop t ann');
  expect(await shop.team.task(id)).toMatchObject({ status: 'in_progress', lockedBy: 'ann' });

  const { pid } = await world.json('daemon status');
  world.write('teams/t/swarmdeck/team.json', { settings: { gates: ['true'] } });
  process.kill(pid, 'SIGKILL');
  await shop.reaches(id, 'completed');
  expect(shop.filesOn('swarmdeck/t')).toEqual(['README.md', 'a.txt']);
});

test('taking a task back ends its gate, and a gate has a time limit', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann'], { gates: endlessGate(world) });
  const id = await shop.deliver('ann', { 'a.txt': 'a' });
  await shop.reaches(id, 'checking');
  await world.json(`task update t ${id} -s pending`, { as: 'ann' });
  await world.json('team set t gate_minutes 0.005');
  await shop.complete('ann', id);
  await expect.poll(() => shop.mailOf('ann')).toContain('did not finish in');
});

test("the person reviews, a rejection goes back with the note, and one agent's tasks land in order", async ({
  world,
}) => {
  const shop = await Workshop.create(world, ['ann', 'bob'], { review: 'human' });
  const first = await shop.deliver('ann', { 'a.txt': 'a' }, 'First');
  const second = await shop.deliver('ann', { 'b.txt': 'b' }, 'Second');
  await world.json(`approval answer t ${(await shop.request()).id} --reject --note "Name it better"`);
  expect(await shop.mailOf('ann')).toContain('Name it better');
  await shop.reaches(second, 'queued');
  expect([await world.json('approval list t'), shop.filesOn('swarmdeck/t')]).toEqual([[], ['README.md']]);

  await shop.complete('ann', first, { 'a.txt': 'better' });
  expect(await shop.request()).toMatchObject({ summary: 'First' });
  await world.json(`approval answer t ${(await shop.request()).id} --approve`);
  for (const id of [first, second]) await shop.reaches(id, 'completed');
});

test('a reviewer agent is asked by mail and may answer, but not for its own work', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann'], { review: 'rev', approvals: 'human' });
  const asReviewer = await (await shop.team.spawn('rev', [], { repo: shop.repo })).identity();
  const id = await shop.deliver('ann', { 'a.txt': 'a' });
  const request = await shop.request();
  await expect.poll(() => shop.mailOf('rev')).toContain(`approval answer t ${request.id}`);
  await world.json(`approval answer t ${request.id} --approve`, asReviewer);
  await shop.reaches(id, 'completed');

  await shop.deliver('rev', { 'own.txt': 'mine' });
  expect(await world.error(`approval answer t ${(await shop.request()).id} --approve`, asReviewer)).toContain(
    'Only the person',
  );
});

test("the agent's actual HEAD is merged, whatever branch it is on", async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  const id = await shop.start('ann');
  world.git('checkout --quiet -b my-own', shop.worktree('ann'));
  world.commit(shop.worktree('ann'), { 'a.txt': 'a' });
  expect(await shop.complete('ann', id)).toMatchObject({ status: 'completed' });
  expect(shop.filesOn('swarmdeck/t')).toContain('a.txt');
});

test('starting a task never overwrites an uncommitted edit, and the agent is told what to merge', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann', 'bob']);
  shop.edit('bob', { 'README.md': 'unsaved' });
  await shop.deliver('ann', { 'README.md': 'by ann' });
  await shop.start('bob');
  expect(world.read(`${shop.worktree('bob')}/README.md`)).toBe('unsaved');
  expect(await shop.mailOf('bob')).toMatch(/README\.md.*git merge swarmdeck\/t/);
});

test('two worktrees that would conflict are both told once, before anyone merges', async ({ world }) => {
  const lines = (changes) => Array.from({ length: 40 }, (_, n) => changes[n] ?? `line ${n}`).join('\n');
  const shop = await Workshop.create(world, [], {}, { 'near.txt': lines({}), 'far.txt': lines({}) });
  const write = (file, changes) => ({ do: 'write', file, text: lines(changes) }) as const;
  const ann = await shop.team.spawn(
    'ann',
    [write('near.txt', { 5: 'ann' }), write('far.txt', { 5: 'ann' }), { do: 'awaitLine' }, write('near.txt', {})],
    { repo: shop.repo },
  );
  await shop.team.spawn('bob', [write('near.txt', { 5: 'bob' }), write('far.txt', { 35: 'bob' })], { repo: shop.repo });

  await expect.poll(() => shop.mailOf('bob')).toContain("ann's would conflict in near.txt.");
  expect(await shop.mailOf('ann')).toContain("bob's would conflict in near.txt.");
  expect(world.git('status --porcelain', shop.worktree('bob'))).toBe('M far.txt\n M near.txt');

  await ann.shows('You have 1 new message');
  await world.json('agent type t ann go --enter');
  await expect.poll(() => readdirSync(world.path('teams/t/swarmdeck/clashes'))).toEqual([]);
  expect(await shop.team.unread('bob')).toHaveLength(1);
});
