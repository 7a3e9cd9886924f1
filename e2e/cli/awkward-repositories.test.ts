import { chmodSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import { Workshop } from './workshop';

test('a hook that refuses every commit does not keep completed work from the team branch', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  chmodSync(world.write(join(shop.repo, '.git/hooks/prepare-commit-msg'), '#!/bin/sh\nexit 1\n'), 0o755);
  await shop.deliver('ann', { 'a.txt': 'a' });
  expect(shop.filesOn('swarmdeck/t')).toContain('a.txt');
});

test('the commits of a deleted worktree are still merged, and a folder that has gone is named', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  const id = await shop.start('ann');
  world.commit(shop.worktree('ann'), { 'a.txt': 'a' });
  rmSync(shop.worktree('ann'), { recursive: true });
  expect(await world.error('workspace status t ann')).toContain('has been deleted. Restart ann');
  await shop.complete('ann', id);
  expect(shop.filesOn('swarmdeck/t')).toContain('a.txt');

  renameSync(shop.repo, join(world.root, 'elsewhere'));
  expect(await world.error('workspace land t')).toBe(`${shop.repo} has been moved or deleted.`);
});

test('a deleted team branch comes back with the work that has not landed, and otherwise from the base', async ({
  world,
}) => {
  const shop = await Workshop.create(world, ['ann', 'bob']);
  const deleteBranch = () => world.git('branch -D swarmdeck/t', shop.repo);
  await shop.deliver('ann', { 'a.txt': 'a' });
  deleteBranch();
  const id = await shop.start('bob');
  expect(world.read(join(shop.worktree('bob'), 'a.txt'))).toBe('a');
  await shop.complete('bob', id, { 'b.txt': 'b' });
  deleteBranch();
  world.git((await world.error('workspace land t')).split('run: git ')[1], shop.repo);
  expect(await world.json('workspace land t')).toMatchObject({ status: 'landed' });
  expect(shop.filesOn('main')).toEqual(expect.arrayContaining(['a.txt', 'b.txt']));

  deleteBranch();
  expect(await world.error('workspace land t')).toMatch(/nothing to land\.$/);
  world.commit(shop.repo, { 'mine.txt': 'mine' });
  await shop.deliver('ann', { 'c.txt': 'c' });
  expect(shop.filesOn('swarmdeck/t')).toEqual(expect.arrayContaining(['mine.txt', 'c.txt']));
});

test('work in review is merged although the team branch was deleted, whatever became of our note of it', async ({
  world,
}) => {
  const shop = await Workshop.create(world, ['ann', 'bob']);
  world.write('teams/t/swarmdeck/last-tips.json', '{');
  await shop.deliver('ann', { 'a.txt': 'a' });
  await world.json('team set t review human');
  const id = await shop.deliver('bob', { 'b.txt': 'b' });
  const request = await shop.request();
  world.git('branch -D swarmdeck/t', shop.repo);
  await world.json(`approval answer t ${request.id} --approve`);
  await shop.reaches(id, 'completed');
  expect(shop.filesOn('swarmdeck/t')).toEqual(expect.arrayContaining(['a.txt', 'b.txt']));
});

test('a checkout of the team branch follows it, but never over an edit', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  world.git('checkout --quiet swarmdeck/t', shop.repo);
  await shop.deliver('ann', { 'a.txt': 'a' });
  expect([world.git('status --porcelain', shop.repo), world.read(join(shop.repo, 'a.txt'))]).toEqual(['', 'a']);

  world.write(join(shop.repo, 'a.txt'), 'mine');
  await expect(shop.deliver('ann', { 'a.txt': 'b' })).rejects.toThrow('The person is working on swarmdeck/t');
  expect(world.read(join(shop.repo, 'a.txt'))).toBe('mine');
});

test('nothing lands on a branch that is being rebased', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  await shop.deliver('ann', { 'a.txt': 'a' });
  expect(() => world.git('rebase --root --exec false', shop.repo)).toThrow();
  expect(await world.error('workspace land t')).toContain('being rebased');
  world.git('rebase --abort', shop.repo);
  expect(await world.json('workspace land t')).toMatchObject({ status: 'landed' });
});

test('work that began on a detached HEAD lands once a branch is checked out', async ({ world }) => {
  const shop = await Workshop.create(world, []);
  world.git('checkout --quiet --detach', shop.repo);
  await world.json('spawn pty cat -t t -n ann', { cwd: shop.repo });
  await shop.deliver('ann', { 'a.txt': 'a' });
  expect(await world.error('workspace land t')).toContain('git switch -c');
  world.git('switch --quiet -c topic', shop.repo);
  expect(await world.json('workspace land t')).toMatchObject({ status: 'landed', base: 'topic' });
});

test('a team goes on after its base branch is renamed', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  await shop.deliver('ann', { 'a.txt': 'a' });
  world.git('branch --move trunk', shop.repo);
  await world.json('spawn pty cat -t t -n bob', { cwd: shop.repo });
  expect(await world.json('context diff t ann')).toMatchObject({ files_changed: ['a.txt'], commit_count: 1 });
  expect(await world.json('changes t')).toMatchObject({ files: [{ path: 'a.txt' }] });
  expect(await world.json('workspace land t')).toMatchObject({ status: 'landed', base: 'trunk' });
});

test("an agent that joins later brings nothing from the person's other branch", async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  world.git('switch --quiet -c private', shop.repo);
  world.commit(shop.repo, { 'private.txt': 'not for main' });
  await world.json('spawn pty cat -t t -n bob', { cwd: shop.repo });
  await shop.deliver('bob', { 'b.txt': 'b' });
  await world.json('workspace land t');
  expect(shop.filesOn('main')).toEqual(['README.md', 'b.txt']);
});

test("a spawn does not build a new team on a removed team's unmerged work", async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  await shop.deliver('ann', { 'discarded.txt': 'a' });
  await world.json('team cleanup t');
  expect(await world.error('spawn pty cat -t t -n bob', { cwd: shop.repo })).toContain('swarmdeck/t');
  expect(await world.json('team discover')).toEqual([]);
});

test('work inside a submodule reaches teammates and the person, and is not completed while it is unsaved', async ({
  world,
}) => {
  const shop = await Workshop.create(world, []);
  const library = world.repo({ 'lib.txt': 'old' }, 'library');
  const submodule = (...args: string[]) =>
    world.git(['-c', 'protocol.file.allow=always', 'submodule', '--quiet', ...args], shop.repo);
  submodule('add', library, 'lib');
  world.commit(shop.repo, {});
  for (const name of ['ann', 'bob']) await world.json(`spawn pty cat -t t -n ${name}`, { cwd: shop.repo });

  const id = await shop.start('ann');
  await expect(shop.complete('ann', id, { 'lib/lib.txt': 'new' })).rejects.toThrow('The submodule lib has edits');
  world.commit(join(shop.worktree('ann'), 'lib'), {});
  await shop.complete('ann', id);
  await shop.deliver('bob', { 'b.txt': 'b' });
  await world.json('workspace land t');
  submodule('update');
  expect([shop.worktree('bob'), shop.repo].map((root) => world.read(join(root, 'lib/lib.txt')))).toEqual([
    'new',
    'new',
  ]);
});

test('a repository that an agent made inside its worktree is not merged as an empty folder', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  const id = await shop.start('ann');
  world.git('init --quiet app', shop.worktree('ann'));
  world.commit(join(shop.worktree('ann'), 'app'), { 'main.js': 'code' });
  await expect(shop.complete('ann', id)).rejects.toThrow('app is a git repository of its own');

  world.git('rm --cached app', shop.worktree('ann'));
  rmSync(join(shop.worktree('ann'), 'app/.git'), { recursive: true });
  await shop.complete('ann', id);
  expect(shop.filesOn('swarmdeck/t')).toEqual(['README.md', 'app/main.js']);
});

test('an included file stays out of the team branch when an agent rewrites .gitignore', async ({ world }) => {
  const shop = await Workshop.create(world, [], {}, { '.gitignore': '.env\n', '.worktreeinclude': '.env\n' });
  world.write(join(shop.repo, '.env'), 'secret');
  await world.json('spawn pty cat -t t -n ann', { cwd: shop.repo });
  await shop.deliver('ann', { '.gitignore': 'dist\n' });

  const id = await shop.start('ann');
  world.commit(shop.worktree('ann'), { 'a.txt': 'a' });
  const refusal = await world.error(`task update t ${id} -s completed`, { as: 'ann' });
  world.git(refusal.match(/^\.env is private.*"git (reset \w+)"/)[1], shop.worktree('ann'));
  await shop.complete('ann', id);
  expect(shop.filesOn('swarmdeck/t')).toContain('a.txt');
  expect(world.git('log --oneline swarmdeck/t -- .env', shop.repo)).toBe('');
});

test('a task is not completed in the middle of a rebase', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  const id = await shop.start('ann');
  for (const file of ['a.txt', 'b.txt']) world.commit(shop.worktree('ann'), { [file]: file });
  expect(() => world.git('rebase HEAD~2 --exec false', shop.worktree('ann'))).toThrow();
  await expect(shop.complete('ann', id)).rejects.toThrow('A rebase is unfinished');
});

test("a dependent gets the team's work where merges must be signed", async ({ world }) => {
  const shop = await Workshop.create(world, ['ann', 'bob']);
  world.git('config merge.verifySignatures true', shop.repo);
  await shop.deliver('ann', { 'a.txt': 'a' });
  await shop.start('bob');
  expect(world.read(join(shop.worktree('bob'), 'a.txt'))).toBe('a');
});

test('a worktree whose first checkout failed still gets its included files', async ({ world }) => {
  const shop = await Workshop.create(world, [], {}, { '.gitignore': '.env\n', '.worktreeinclude': '.env\n' });
  world.write(join(shop.repo, '.env'), 'secret');
  chmodSync(world.write(join(shop.repo, '.git/hooks/post-checkout'), '#!/bin/sh\necho no lfs >&2\nexit 2\n'), 0o755);
  expect(await world.error('spawn pty cat -t t -n ann', { cwd: shop.repo })).toContain('no lfs');
  await world.json('spawn pty cat -t t -n ann', { cwd: shop.repo });
  expect(world.read(join(shop.worktree('ann'), '.env'))).toBe('secret');
});

test('a landing does not claim work that is in a second repository', async ({ world }) => {
  const shop = await Workshop.create(world, ['ann']);
  const other = world.repo({ 'other.txt': 'other' }, 'other');
  await world.json('spawn pty cat -t t -n bob', { cwd: other });
  await shop.deliver('bob', { 'b.txt': 'b' });
  expect(await world.error('workspace land t')).toContain('workspace merge t bob');
  await world.json('workspace merge t bob');
  expect([world.read(join(other, 'b.txt')), await world.json('workspace land t')]).toMatchObject([
    'b',
    { status: 'up_to_date' },
  ]);
});

test('a tag with the name of the base branch is never taken for it', async ({ world }) => {
  const shop = await Workshop.create(world, []);
  world.git('tag main', shop.repo);
  world.commit(shop.repo, { 'later.txt': 'after the tag' });
  await world.json('spawn pty cat -t t -n ann', { cwd: shop.repo });
  await shop.deliver('ann', { 'a.txt': 'a' });
  expect(await world.json('context files t')).toEqual({ 'a.txt': ['ann'] });
  expect(await world.json('changes t')).toMatchObject({ files: [{ path: 'a.txt' }] });
  await world.json('workspace land t');
  expect(shop.filesOn('refs/heads/main')).toEqual(['README.md', 'a.txt', 'later.txt']);
});
