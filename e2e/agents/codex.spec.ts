import { codex } from './support/clis';
import { eventually } from './support/real-agent';
import { expect, test } from './support/test';

test('in ask mode Codex asks even inside its sandbox, and a request outlives the supervisor', async ({
  world,
  hire,
  openApp,
}) => {
  await world.json('team set t permissions ask');
  const bob = await hire('bob', codex);
  const { model, shell } = bob;
  model.on(
    'First job',
    shell('clawteam task list t'),
    shell('touch denied'),
    shell('touch twice'),
    shell('touch twice'),
    shell('echo the-$((6*7))'),
  );
  await bob.spawn('First job');
  const { id } = await bob.asks('touch denied');

  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  await bob.reaches('needs-you');
  // The app takes over from the supervisor that took over.
  await openApp();
  expect(await bob.asks('touch denied')).toMatchObject({ id });
  await bob.mail('Mail in mid-turn');
  await bob.isAnswered('touch denied', '--reject --note "Not that file"');
  await bob.isAnswered('touch twice', '--approve --for-team');
  await bob.hears('Mail in mid-turn');
  await bob.isAnswered('echo', '--approve');
  await bob.hears('the-42');
  expect(model.heard).toContain('Not that file');
  expect([bob.has('denied'), bob.has('twice')]).toEqual([false, true]);
});

test('in full mode Codex still asks about a destructive command, until its turn is interrupted', async ({
  world,
  hire,
}) => {
  await world.json('team set t permissions full');
  const bob = await hire('bob', codex);
  bob.model.on('First job', bob.shell('git tag free && touch untracked'), bob.shell('git clean -fdx'));
  await bob.spawn('First job');
  await bob.asks('git clean');
  await bob.type('\x1b');
  await eventually(() => bob.requests()).toEqual([]);
  await bob.reaches('idle');
  expect([world.git('tag', world.project), bob.has('untracked')]).toEqual(['free', true]);
});
