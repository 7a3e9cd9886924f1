import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'vitest';
import type { Agent } from '../../src/core/agents/agent';
import type { Message } from '../../src/core/mail/message';
import type { Task } from '../../src/core/tasks/task';
import { TestWorker } from '../support/fleet';
import { test } from '../support/vitest';
import { inNamespaces, onLoopback } from './network';

/** The long form needs root and iproute2. */
const IS_LONG = process.env.REMOTE_NAMESPACES === '1';
const PARTITION_MS = IS_LONG ? 20_000 : 1000;
const patiently = { timeout: 90_000, interval: 200 };

const title = `the demo finishes ${IS_LONG ? 'across three network namespaces' : 'on loopback'}, through a partition and a killed worker`;

test.skipIf(process.platform === 'win32')(title, { timeout: 240_000 }, async ({ world }) => {
  const network = IS_LONG ? inNamespaces(world) : onLoopback();
  if (IS_LONG) await expect.poll(() => world.json('daemon status')).toMatchObject({ running: true });
  await world.json(`machine listen --port 0 --host ${network.host}`);
  const { url, token } = await world.json('machine invite');
  const [, second] = await Promise.all(
    [
      ['reader', 'counter', 'painter'],
      ['lead', 'tester'],
    ].map(async (roles, index) => {
      const flags = roles.flatMap((role) => ['--role', role]);
      const options = { url: await network.urlFor(index, url), token, flags, prefix: network.prefixes[index] };
      return new TestWorker(world, `worker${index}`, options).start();
    }),
  );
  const repo = world.repo();
  const { team } = await world.json(`demo --placement worker --repo ${repo}`);
  const agents = async (): Promise<Record<string, Agent>> =>
    Object.fromEntries((await world.json<Agent[]>(`agent list ${team}`)).map((agent) => [agent.name, agent]));
  const statusOf = async (owner: string) => (await world.json<Task[]>(`task list ${team} --owner ${owner}`))[0].status;
  const approveAll = async () => {
    const pending = await world.json(`approval list ${team}`);
    for (const { id } of pending) await world.json(`approval answer ${team} ${id} --approve`);
    return pending.length;
  };
  await expect.poll(approveAll, patiently).toBe(1);

  await expect.poll(() => statusOf('counter'), patiently).toBe('in_progress');
  const before = await agents();
  network.cut();
  const partition = delay(PARTITION_MS);
  await expect.poll(agents).toMatchObject({ counter: { state: 'unreachable' }, painter: { state: 'unreachable' } });
  await partition;
  network.mend();

  await expect.poll(() => statusOf('tester'), patiently).toBe('in_progress');
  expect(await agents()).toMatchObject({ counter: { pid: before.counter.pid }, painter: { pid: before.painter.pid } });
  await second.powerOff();
  await second.start();
  await expect.poll(async () => (await agents()).tester.terminalId).not.toBe(before.tester.terminalId);
  await expect.poll(() => statusOf('tester'), patiently).toBe('completed');
  // It had no task in hand, so it waits to be resumed.
  await world.json(`agent restart ${team} lead`);
  await expect
    .poll(async () => (await approveAll()) === 0 && Object.values(await agents()), patiently)
    .toMatchObject(Array(5).fill({ state: 'exited', wasStopped: true }));

  const log = await world.json<{ text: string }[]>(`audit ${team} --kind task --limit 1000`);
  expect(log.filter(({ text }) => text.startsWith('completed'))).toHaveLength(5);
  const mail = (await world.json<{ messages: Message[] }>(`inbox log ${team} --limit 1000`)).messages.filter(
    ({ type, from, content }) => type === 'message' && from in before && !content?.includes('ended unobserved'),
  );
  expect(mail.map(({ from, to }) => `${from} to ${to}`).sort()).toEqual([
    ...['counter to painter', 'counter to reader', 'lead to human', 'painter to counter'],
    ...['reader to counter', 'reader to tester', 'tester to lead'],
  ]);
  expect(world.git('branch --list swarmdeck-kept/*', repo)).toBe('');
  world.git(`checkout --quiet swarmdeck/${team}`, repo);
  const chart = execFileSync(process.execPath, ['wordbars/cli.mjs'], { cwd: repo, input: 'b a B', encoding: 'utf8' });
  expect(chart).toMatch(/^b █{20} 2\na █{10} 1\n$/);
});
