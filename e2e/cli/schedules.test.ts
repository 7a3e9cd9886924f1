import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { afterEach, expect, vi } from 'vitest';
import { runCommandLine } from '../../src/cli/run-command-line';
import { type Supervisor, startSupervisor } from '../../src/supervisor';
import { openDataDir } from '../../src/wire/data-dir';
import { test } from '../support/vitest';
import type { World } from '../support/world';

afterEach(() => vi.useRealTimers());

/** A headless supervisor in this process, whose calendar and idle check the test sets. */
async function startAt(world: World, moment: string): Promise<Supervisor> {
  vi.useFakeTimers({ now: new Date(moment), toFake: ['Date', 'performance', 'setInterval', 'clearInterval'] });
  const handlers = { 'cli.run': runCommandLine };
  return startSupervisor({ dataDir: openDataDir(world.dataDir), host: 'headless', handlers });
}

const subjectsOf = async (world: World): Promise<string[]> =>
  (await world.json('task list t')).map(({ subject }) => subject).sort();

test('each occurrence makes one task, across restarts and both changes of the clocks', async ({ world }) => {
  async function at(moment: string, ...lines: string[]): Promise<string[]> {
    const supervisor = await startAt(world, moment);
    for (const line of lines) await world.json(line);
    return subjectsOf(world).finally(() => supervisor.close());
  }
  const add = (subject: string, time: string) =>
    `schedule add t ${subject} --cron "${time} * * *" --timezone America/New_York`;

  // On 14 March there is no 2:30 in New York.
  expect(await at('2027-03-13T12:00Z', 'team spawn-team t', add('Spring', '30 2'))).toEqual([]);
  expect(await at('2027-03-14T06:59Z')).toEqual([]);
  const [id] = readdirSync(world.path('teams/t/swarmdeck/schedules')).map((name) => basename(name, '.json'));
  const file = `teams/t/swarmdeck/schedules/${id}.json`;
  const beforeTheTask = world.read(file);
  expect(await at('2027-03-14T07:31Z')).toHaveLength(1);
  // As if the supervisor had been killed between making the task and noting that it had.
  world.write(file, beforeTheTask);
  expect(await at('2027-03-14T07:32Z')).toHaveLength(1);
  // Five that were missed become one.
  const spring = await at('2027-03-19T12:00Z', `schedule off t ${id}`);
  expect(spring).toEqual(['Spring (2027-03-14 03:00)', 'Spring (2027-03-15 02:30)']);

  // On 7 November there are two 1:30s.
  await at('2027-11-06T12:00Z', add('Autumn', '30 1'));
  expect(await at('2027-11-07T06:10Z')).toEqual(['Autumn (2027-11-07 01:30)', ...spring]);
  expect(await at('2027-11-07T06:31Z')).toHaveLength(3);
  expect(await at('2027-11-08T06:29Z')).toHaveLength(3);
  expect(await at('2027-11-08T06:30Z')).toContain('Autumn (2027-11-08 01:30)');
});

test('a headless supervisor with a schedule stays when it is idle', async ({ world }) => {
  const supervisor = await startAt(world, '2027-01-04T08:00Z');
  await world.json('team spawn-team t');
  const { id } = await world.json('schedule add t Audit --cron @yearly');
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect(await world.json('daemon status')).toMatchObject({ running: true, pid: process.pid });

  await world.json(`schedule off t ${id}`);
  const passing = setTimeout(function pass() {
    vi.advanceTimersByTime(10 * 60_000);
    passing.refresh();
  });
  await supervisor.closed.finally(() => clearTimeout(passing));
});

test('a running supervisor makes the task when it is due, and refuses what is no schedule', async ({ world }) => {
  await world.json('team spawn-team t');
  expect(await world.error('schedule add t A --cron "9 am"')).toContain('is not a cron pattern');
  expect(await world.error('schedule add t A --cron "0 0 31 2 *"')).toContain('no time that is still to come');
  expect(await world.error('schedule add t A --cron @daily --timezone Mars/Base')).toContain('is not a time zone');
  await world.json('schedule add t Tick --cron "* * * * * *" --owner leader --priority high');
  await expect
    .poll(async () => (await world.json('task list t'))[0])
    .toMatchObject({ subject: expect.stringMatching(/^Tick \(/), owner: 'leader', priority: 'high' });
});
