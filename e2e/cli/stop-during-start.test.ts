import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import type { World } from '../support/world';

const TEMPLATE = `[template]
name = "pair"
command = ["sh", "-c", "exec cat"]
[template.leader]
name = "ann"
[[template.agents]]
name = "bob"
`;

/** Runs the command in the repository, and `meanwhile` while a worktree is being checked out. */
async function duringCheckout(world: World, repo: string, command: string, meanwhile: string[]) {
  const [begun, allowed] = ['begun', 'allowed'].map((name) => join(world.root, name));
  const hook = `#!/bin/sh\ntouch ${begun}\nuntil [ -e ${allowed} ]; do sleep 0.02; done\n`;
  chmodSync(world.write(join(repo, '.git/hooks/post-checkout'), hook), 0o755);
  const outcome = world.run(command, { cwd: repo });
  await expect.poll(() => existsSync(begun)).toBe(true);
  for (const other of meanwhile) await world.json(other);
  world.write(allowed, '');
  return (await outcome).stderr;
}

const hasExited = async (world: World) => (await world.json('agent list t')).map(({ state }) => state === 'exited');

const LAUNCH = 'launch pair -t t --workspace';

function withTemplate(world: World, more = ''): string {
  world.write(join(world.home, '.clawteam/templates/pair.toml'), TEMPLATE + more);
  return world.repo();
}

test('a stop during a launch goes for the agents that have yet to start, and a resume starts them', async ({
  world,
}) => {
  const error = await duringCheckout(world, withTemplate(world), LAUNCH, ['team stop t']);
  expect(error).toContain('bob: Its team was stopped first');
  expect(await hasExited(world)).toEqual([true, true]);

  await world.json('team resume t');
  expect(await hasExited(world)).toEqual([false, false]);
});

test('a resume that comes before their worktrees lets them start', async ({ world }) => {
  await duringCheckout(world, withTemplate(world), LAUNCH, ['team stop t', 'team resume t']);
  expect(await hasExited(world)).toEqual([false, false]);
});

test('a stop during a resume goes for every agent', async ({ world }) => {
  const repo = withTemplate(world);
  await world.json(LAUNCH, { cwd: repo });
  await world.json('team stop t');
  for (const { cwd } of await world.json('agent list t')) rmSync(cwd, { recursive: true });
  await duringCheckout(world, repo, 'team resume t', ['team stop t']);
  expect(await hasExited(world)).toEqual([true, true]);
});

test('a stop during a start on demand leaves the role able to grow', async ({ world }) => {
  const repo = withTemplate(world, 'min = 0\nmax = 2\n');
  await world.json(LAUNCH, { cwd: repo });
  await duringCheckout(world, repo, 'task create t One --role bob', ['team stop t']);
  await expect.poll(() => hasExited(world)).toEqual([true, true]);

  await world.json('team resume t');
  for (const subject of ['Two', 'Three']) await world.json(`task create t ${subject} --role bob`);
  await expect.poll(() => hasExited(world)).toEqual([false, false, false]);
});

test('a stop during a spawn goes for that agent', async ({ world }) => {
  const error = await duringCheckout(world, world.repo(), 'spawn pty cat -t t -n ann', ['team stop t']);
  expect(error).toContain('Its team was stopped first');
  expect(await hasExited(world)).toEqual([true]);
});
