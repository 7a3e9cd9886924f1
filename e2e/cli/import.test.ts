import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import type { ImportReport } from '../../src/core/imports/commands';
import type { Task } from '../../src/core/tasks/task';
import { PLAN, PROJECT_FILES } from '../support/project-files';
import { test } from '../support/vitest';
import { PROJECT_ROOT, type World } from '../support/world';
import { Team } from './team';

async function statuses(world: World): Promise<Record<string, string>> {
  const tasks = await world.json<Task[]>('task list t');
  return Object.fromEntries(tasks.map(({ imported, status, isHeld }) => [imported.ref, isHeld ? 'held' : status]));
}

test('a project is previewed, imported once, and takes effect only as far as the person accepts', async ({ world }) => {
  const cwd = world.repo(PROJECT_FILES);
  symlinkSync(join(world.home, '.gitconfig'), join(cwd, '.cursorrules'));
  const team = await Team.create(world);
  await world.json('team set t review human');
  const run = (flags = '') => world.json<ImportReport>(`import . -t t ${flags}`, { cwd });
  const settings = () => JSON.parse(world.read('teams/t/swarmdeck/team.json')).settings;

  const preview = await run('--dry-run --run');
  expect(readdirSync(world.path('tasks/t'))).toEqual([]);
  expect(preview.remarks.map(({ file, line }) => `${file}:${line}`)).toEqual([
    ...['.claude/agents/PROTOCOL.md:1', '.claude/agents/qa.md:4', '.claude/agents/qa.md:6', '.cursorrules:1'],
    ...['ROADMAP.md:1', 'agent-team.json:8', 'scheduler/tasks.md:2'],
    ...['tasks/plan.md:5', 'tasks/plan.md:8'],
  ]);
  expect(JSON.stringify(preview)).not.toContain('made-up-token');

  await run();
  expect(await statuses(world)).toEqual({ 1: 'completed', 2: 'held', 3: 'held', 4: 'held' });
  expect(settings()).toEqual({ review: 'human', guarded: ['terraform destroy'] });
  expect(await world.json('schedule list t')).toMatchObject([{ cron: '30 18 * * *', timezone: 'UTC', isOn: false }]);
  expect(await world.json('role show sw-qa -t t')).toMatchObject({ model: 'sonnet', instructions: 'Break things.' });
  expect(new Set((await run()).items.map(({ change }) => change))).toEqual(new Set(['same', 'unaccepted']));

  const ann = await (await team.spawn('ann')).identity();
  const idOf = (ref: string) => preview.items.find(({ key }) => key === ref).taskId;
  expect(await world.error(`task update t ${idOf('4')} -s in_progress --force`, ann)).toContain('held until');
  await world.json(`ask t Why? --task ${idOf('4')}`, ann);
  await world.json(`approval answer t ${(await world.json('approval list t'))[0].id} --approve --note Because`);
  expect(await team.task(idOf('4'))).toMatchObject({ status: 'blocked', isHeld: true });
  expect(await world.error('import . -t t --run', ann)).toContain('not for agents');
  expect(await world.error('import . -t t --only 3', { cwd })).toContain('3 waits for 2');
  await run('--only 2 --accept setup');
  await world.json(`task update t ${idOf('2')} -s completed`);
  expect(await statuses(world)).toMatchObject({ 2: 'completed', 3: 'held', 4: 'held' });
  expect(settings()).toMatchObject({ review: 'human', setup: ['touch set-up-ran'] });

  // An edit on the board lasts until the file's own line changes.
  await world.json(`task update t ${idOf('3')} --subject Mine`);
  world.write(join(cwd, 'tasks/plan.md'), PLAN.replace('id:4 Export orders', 'id:4 depends:3 Export as CSV'));
  await run('--up-to 3');
  expect(await team.task(idOf('3'))).toMatchObject({ subject: 'Mine', status: 'pending' });
  expect(await team.task(idOf('4'))).toMatchObject({ subject: 'Export as CSV', isHeld: true, blockedBy: [idOf('3')] });

  const { items } = await world.json<ImportReport>('import ROADMAP.md -t t --run', { cwd });
  expect(await team.task(items[0].taskId)).toMatchObject({
    owner: 'leader',
    description: expect.stringMatching(/Sell things\.$/),
  });

  const prompt = join(world.root, 'prompt');
  world.executable('claude', `#!/bin/sh\necho "$@" > "${prompt}.new"; mv "${prompt}.new" "${prompt}"\n`);
  await world.json('spawn pty claude -t t -n bob --role sw-qa');
  await expect.poll(() => existsSync(prompt)).toBe(true);
  expect(world.read(prompt)).toContain('- errors, for files that match api/**');
  for (const part of ['- typescript, for files that match *.{ts,tsx}, *.mts', 'Keep commits small.', 'Break things.'])
    expect(world.read(prompt)).toContain(part);
  expect(world.read(prompt)).not.toMatch(/Use strict mode|bypassPermissions|skip-permissions/);
});

test('a change made by the OpenSpec CLI is imported, run, ticked, validated and archived', async ({ world }) => {
  const cwd = world.repo();
  const team = await Team.create(world);
  expect(await world.error('openspec new add-orders', { cwd })).toContain('is not installed');
  const env = { PATH: [join(PROJECT_ROOT, 'node_modules/.bin'), world.env.PATH].join(delimiter), DO_NOT_TRACK: '1' };
  const openspec = (verb: string) => world.run(`openspec ${verb} add-orders`, { cwd, env });
  expect(await openspec('new')).toMatchObject({ code: 0 });
  expect(await openspec('validate')).toMatchObject({ code: 1, stdout: expect.stringContaining('at least one delta') });

  const folder = 'openspec/changes/add-orders';
  const tasks = '\ufeff## 1. Storage\r\n\r\n- [ ] 1.1 Add the table\r\n* [ ] 1.2 Fill it [ ]\r\n';
  world.commit(cwd, {
    [`${folder}/proposal.md`]:
      '## Why\n\nCustomers cannot look at what they have bought, and write to ask.\n\n## What Changes\n\n- Keep orders\n',
    [`${folder}/design.md`]: 'One table.\n',
    [`${folder}/specs/orders/spec.md`]:
      '## ADDED Requirements\n\n### Requirement: Orders\nThe shop SHALL keep orders.\n\n#### Scenario: Buying\n- **WHEN** one buys\n- **THEN** it is kept\n',
    [`${folder}/tasks.md`]: tasks,
  });
  const work = (file: string) => [{ do: 'start' }, { do: 'write', file, text: file }, { do: 'complete' }] as const;
  await team.spawn('ann', [...work('table.sql'), ...work('rows.sql')], { repo: cwd });
  await world.json(`import ${folder} -t t --run`, { cwd });
  expect((await world.json('task list t'))[0].description).toContain('clawteam rule show t add-orders');
  expect((await world.json('rule show t add-orders')).text).toMatch(/Keep orders\n\n# design.md\n\nOne table\.$/);
  expect(await world.run('task wait t')).toMatchObject({ code: 0 });

  expect(world.git('status --porcelain', cwd)).toBe('');
  expect((await openspec('archive')).stderr).toContain('2 open tasks');
  await world.json('workspace land t');
  expect(world.read(join(cwd, folder, 'tasks.md'))).toBe(tasks.replaceAll('[ ] 1', '[x] 1'));
  expect(existsSync(join(cwd, 'rows.sql'))).toBe(true);
  expect((await world.json(`import ${folder}/tasks.md -t t`, { cwd })).items).toMatchObject(
    Array(3).fill({ change: 'same' }),
  );
  expect(await openspec('validate')).toMatchObject({ code: 0, stdout: expect.stringContaining('is valid') });
  expect(await openspec('archive')).toMatchObject({ code: 0 });
  expect(world.read(join(cwd, 'openspec/specs/orders/spec.md'))).toContain('SHALL keep orders');

  // A change that is not committed has no copy on the team branch, so its own file is ticked.
  const draft = world.write(join(cwd, 'openspec/changes/draft/tasks.md'), '- [ ] Think\n');
  const [{ taskId }] = (await world.json(['import', draft, '-t', 't'])).items;
  for (const [status, box] of [
    ['completed', 'x'],
    ['blocked', ' '],
  ]) {
    await world.json(`task update t ${taskId} -s ${status}`);
    await expect.poll(() => world.read(draft)).toBe(`- [${box}] Think\n`);
  }
});
