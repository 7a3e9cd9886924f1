import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { COMMAND_GROUPS } from '../../src/cli/commands';
import { test } from '../support/vitest';
import { CLI } from '../support/world';
import { Team } from './team';

describe('with no supervisor', () => {
  test('an older Node is named, by the command and by a supervisor, before the folder is touched', async ({
    world,
  }) => {
    const older = world.write(
      join(world.root, 'older.cjs'),
      "Object.defineProperty(process.versions, 'node', { value: '22.1.0' });",
    );
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(older)}` };
    const message = 'Node 26 or later is needed, and this is 22.1.0.';
    expect(await world.error('team discover', { env })).toBe(message);
    const folder = join(world.root, 'untouched');
    const headless = [join(dirname(CLI), 'headless.cjs'), folder];
    const { status, stderr } = spawnSync(process.execPath, headless, {
      env: { ...world.env, ...env },
      encoding: 'utf8',
    });
    expect([status, stderr.trim(), existsSync(folder)]).toEqual([1, message, false]);
  });

  test('help, version, usage errors and the daemon commands start nothing and make no folder', async ({ world }) => {
    expect(await world.run('--version')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^clawteam v\d/) });
    expect(await world.run('task create --help')).toMatchObject({ code: 0, stdout: expect.stringContaining('Usage') });
    expect(await world.run('taks')).toEqual({
      code: 2,
      stdout: '',
      stderr: "error: unknown command 'taks' (Did you mean task?)\n",
    });
    for (const line of ['', 'task', 'task create t', 'task wait t -t soon', 'approval answer t 1', 'task update 1']) {
      expect(await world.run(line), line).toMatchObject({ code: 2, stdout: '' });
    }
    expect(await world.json('daemon status')).toEqual({ running: false });
    expect(await world.json('daemon stop')).toEqual({ status: 'not_running' });
    expect(existsSync(world.dataDir)).toBe(false);
    expect(readdirSync(world.home)).toEqual(['.gitconfig']);
  });

  test('several first calls at once share one supervisor, which stops on request', async ({ world }) => {
    await Promise.all(['a', 'b', 'c', 'd'].map((team) => world.json(`team spawn-team ${team}`)));
    expect(await world.json('team discover')).toHaveLength(4);
    expect(await world.json('daemon status')).toEqual({ running: true, pid: expect.any(Number), host: 'headless' });
    expect(await world.json('daemon stop')).toEqual({ status: 'stopped' });
    expect(await world.json('daemon status')).toEqual({ running: false });
  });

  test('an agent waits for a supervisor and never starts one', async ({ world }) => {
    expect(await world.error('task list t', { env: { CLAWTEAM_TOKEN: 'any' } })).toMatch(/not running/);
    expect(existsSync(world.dataDir)).toBe(false);
  });

  test('a damaged config is named, and help still works', async ({ world }) => {
    const config = world.write(join(world.home, '.clawteam/config.json'), '{"data_dir": ');
    const env = { CLAWTEAM_DATA_DIR: '' };
    expect(await world.error('team discover', { env })).toContain(config);
    expect(await world.run('--help', { env })).toMatchObject({ code: 0 });
  });
});

test("every command's help ends with an example of it", async ({ world }) => {
  await world.json('team discover');
  for (const group of COMMAND_GROUPS.keys()) {
    const { stdout } = await world.run([group, '--help']);
    expect(stdout).toContain(`\n  clawteam ${group}`);
    const names =
      stdout
        .split('\nCommands:\n')[1]
        ?.split('\n\n')[0]
        ?.match(/(?<=^ {2})[a-z-]+/gm) ?? [];
    for (const name of names.filter((other) => other !== 'help')) {
      expect((await world.run([group, name, '--help'])).stdout).toContain(`\n  clawteam ${group} ${name}`);
    }
  }
});

test('a relative --data-dir is taken from the current folder', async ({ world }) => {
  await world.json('--data-dir=elsewhere team spawn-team t');
  await world.json('--data-dir elsewhere daemon stop');
  expect(existsSync(join(world.cwd, 'elsewhere/teams/t/config.json'))).toBe(true);
  expect(existsSync(world.dataDir)).toBe(false);
});

test("the forms of ClawTeam's later documentation work", async ({ world }) => {
  const team = await Team.create(world, 'ann');
  const id = await team.addTask('mine -o ann');
  await team.addTask('other -o leader');
  const ann = { as: 'ann', env: { CLAWTEAM_TEAM_NAME: 't' } };
  expect(JSON.parse((await world.run('task list t --owner me --json', ann)).stdout)).toMatchObject([{ id }]);
  expect(await world.json(`task update ${id} --status in_progress`, ann)).toMatchObject({ lockedBy: 'ann' });
  expect(await world.json('lifecycle request-shutdown t ann', { as: 'leader' })).toMatchObject({
    from: 'leader',
    to: 'ann',
  });
});

test('a value that looks like a global option stays a value', async ({ world }) => {
  const team = await Team.create(world);
  expect(await team.task(await team.addTask('-d --data-dir -- --version'))).toMatchObject({
    subject: '--version',
    description: '--data-dir',
  });
});

test('input over a limit is refused by naming the limit', async ({ world }) => {
  const team = await Team.create(world);
  expect(await world.error('inbox send t leader', { input: 'x'.repeat(2 ** 20 + 1) })).toContain('1 MB');
  expect(await world.error('inbox send t leader', { input: 'x'.repeat(2 ** 24 + 1) })).toContain('16 MB');
  expect(await team.unread('leader')).toEqual([]);
});

test('a signal ends a waiting command in good order', async ({ world }) => {
  await (await Team.create(world)).addTask('never');
  const waiter = world.start('--json task wait t');
  await expect.poll(waiter.stdout).toContain('progress');
  const { code, stdout } = await waiter.stop('SIGINT');
  expect(code).toBe(1);
  expect(JSON.parse(stdout.trim().split('\n').at(-1))).toMatchObject({ event: 'result', status: 'interrupted' });
});

test('cleanup goes ahead on a typed yes', async ({ world }) => {
  await Team.create(world);
  expect(await world.run('team cleanup t', { input: '' })).toMatchObject({ code: 1 });
  expect(await world.run('team cleanup t', { input: 'Yes\r\n' })).toMatchObject({ code: 0 });
  expect(await world.json('team discover')).toEqual([]);
});
