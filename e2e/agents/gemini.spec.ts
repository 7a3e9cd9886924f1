import { gemini } from './support/clis';
import { eventually } from './support/real-agent';
import { expect, test } from './support/test';

test('Gemini CLI is trusted, works, asks, is woken and resumes', async ({ world, hire }) => {
  world.commit(world.project, { '.gemini/settings.json': '{}' });
  await world.json(['team', 'set', 't', 'gates', '["touch gate.txt"]']);
  const gem = await hire('gem', gemini);
  const { model, shell } = gem;
  model.on(
    'First job',
    { tool: 'write_file', input: { file_path: 'a.txt', content: 'a' } },
    shell('touch gate.txt'),
    shell('git add -A && git commit -qm "Add a" && clawteam inbox send t leader committed'),
    shell('touch allowed'),
    shell('touch denied'),
  );
  await gem.spawn('First job');
  await eventually(() => gem.status()).toMatchObject({
    state: 'needs-you',
    activity: expect.stringContaining('trust'),
  });
  await gem.type('\r');

  expect(await gem.asks('touch allowed')).toMatchObject({ detail: { tool: 'Shell', subject: 'touch allowed' } });
  await gem.isAnswered('touch allowed', '--approve');
  await gem.isAnswered('touch denied', '--reject --note "Not that file"');
  await gem.hears('Not that file');
  await gem.reaches('idle');
  expect([gem.has('allowed'), gem.has('denied')]).toEqual([true, false]);
  expect(world.git('log -1 --format=%s', gem.cwd)).toBe('Add a');
  expect((await world.json('inbox peek t --agent leader')).messages).toMatchObject([{ from: 'gem' }]);

  model.on('Second job', shell('touch by-hand'));
  await gem.mail('Second job');
  await gem.asks('touch by-hand');
  await gem.type('1');
  await eventually(() => gem.requests()).toEqual([]);
  await eventually(() => gem.status()).toMatchObject({ state: 'idle', hasDraft: false });
  await gem.hasTrueTokens();

  await world.json('agent restart t gem');
  await gem.hears('You have been restarted');
  expect(model.timesHeard('First job')).toBe(1);
  expect(model.heard).toContain('Second job');
  await gem.hasTrueTokens();
});

test('in full mode Gemini CLI asks about destructive commands, and no others', async ({ world, hire }) => {
  await world.json('team set t permissions full');
  await world.json(['team', 'set', 't', 'guarded', '["touch *.lock"]']);
  const gem = await hire('gem', gemini);
  const { model, shell } = gem;
  const guarded = ['touch "a.lock"', 'rm -rf ../other', 'env | grep PATH > path', 'git push origin +main'];
  model.on(
    'First job',
    shell('mkdir build && rm -rf build && touch kept && git add kept && touch untracked'),
    shell('git commit -qm "$(echo Never git reset --hard)" > log'),
    ...guarded.map(shell),
    shell('git status && git clean -fdx'),
  );
  await gem.spawn('First job');
  for (const command of guarded) {
    expect((await gem.asks(command)).detail).toMatchObject({ guard: expect.any(String), rules: [] });
    await gem.isAnswered(command, '--approve');
  }
  await gem.isAnswered('git clean', '--reject --note "Keep them"');
  await gem.hears('Keep them');
  expect(['untracked', 'a.lock'].map((file) => gem.has(file))).toEqual([true, true]);
  expect(world.git('log -1 --format=%s', gem.cwd)).toBe('Never git reset --hard');
  expect(await gem.screen()).not.toMatch(/policy/i);
});
