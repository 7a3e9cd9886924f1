import { cpSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ptyHostCommands } from '../../src/core/terminals/host-commands';
import { readClaim } from '../../src/wire/holder';
import { Team } from '../cli/team';
import { test } from '../support/vitest';
import { PROJECT_ROOT } from '../support/world';

/** What the first release's pty-host understands. One may be holding agents when any later release starts. */
const FIRST_RELEASE = {
  supervise: ['revive'],
  spawn: ['id', 'file', 'args', 'cwd', 'env', 'interactive', 'saveTo'],
  type: ['id', 'keys'],
  submit: ['id', 'text', 'settleMs'],
  resize: ['id', 'cols', 'rows'],
  attach: ['id'],
  markDialog: ['id', 'isShown'],
  screen: ['id'],
  kill: ['id'],
  shutdown: [],
};

/** Added since. Whoever calls one must carry on if it is refused. */
const OPTIONAL = { hold: ['isHeld'] };

test('the supervisor needs nothing of a pty-host that the first one lacks', () => {
  const required = Object.entries(ptyHostCommands).map(([name, { input }]) => [
    name,
    Object.keys(input.shape).filter((field) => !input.shape[field].safeParse(undefined).success),
  ]);
  expect(Object.fromEntries(required)).toEqual({ ...FIRST_RELEASE, ...OPTIONAL });
});

test('when an update replaces the files, a new supervisor takes over the old pty-host and its agents', async ({
  world,
}) => {
  const installed = join(world.folder('installed'), 'main');
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(installed, '../node_modules'), 'junction');
  cpSync(join(PROJECT_ROOT, 'out/main'), installed, { recursive: true });
  world.cli = [process.execPath, join(installed, 'clawteam.cjs')];
  const team = await Team.create(world);
  const ann = await team.spawn('ann');
  await ann.reaches('idle');
  const holders = () => (['supervisor', 'pty-host'] as const).map((role) => readClaim(world.dataDir, role).holder?.pid);
  const [[supervisor, host], [{ pid }]] = [holders(), await world.json('agent list t')];

  cpSync(installed, `${installed}.new`, { recursive: true });
  rmSync(installed, { recursive: true });
  renameSync(`${installed}.new`, installed);
  await expect.poll(() => holders()[0] ?? supervisor).not.toBe(supervisor);

  await world.json('inbox send t ann "After the update"');
  await ann.shows('After the update');
  expect(holders()[1]).toBe(host);
  expect(await world.json('agent list t')).toMatchObject([{ pid }]);
});
