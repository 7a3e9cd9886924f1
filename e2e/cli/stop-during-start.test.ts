import { chmodSync, existsSync } from 'node:fs';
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

/** Runs the command, and stops the team while its first worktree is being checked out. Gives the command's error. */
async function stopDuring(world: World, command: string): Promise<string> {
  const repo = world.repo();
  const [begun, allowed] = ['begun', 'allowed'].map((name) => join(world.root, name));
  const hook = `#!/bin/sh\ntouch ${begun}\nuntil [ -e ${allowed} ]; do sleep 0.02; done\n`;
  chmodSync(world.write(join(repo, '.git/hooks/post-checkout'), hook), 0o755);
  const error = world.error(command, { cwd: repo });
  await expect.poll(() => existsSync(begun)).toBe(true);
  await world.json('team stop t');
  world.write(allowed, '');
  return error;
}

const hasExited = async (world: World) => (await world.json('agent list t')).map(({ state }) => state === 'exited');

test('a stop during a launch goes for the agents that have yet to start, and a resume starts them', async ({
  world,
}) => {
  world.write(join(world.home, '.clawteam/templates/pair.toml'), TEMPLATE);
  expect(await stopDuring(world, 'launch pair -t t --workspace')).toContain('bob: Its team was stopped first');
  expect(await hasExited(world)).toEqual([true, true]);

  await world.json('team resume t');
  expect(await hasExited(world)).toEqual([false, false]);
});

test('a stop during a spawn goes for that agent', async ({ world }) => {
  expect(await stopDuring(world, 'spawn pty cat -t t -n ann')).toContain('Its team was stopped first');
  expect(await hasExited(world)).toEqual([true]);
});
