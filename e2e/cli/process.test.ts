import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { launchScripted } from '../support/scripted';
import { test } from '../support/vitest';
import { Team } from './team';

const STAGES = [
  { name: 'triage', role: 'manager', next: ['design', 'build'] },
  { name: 'design', role: 'architect' },
  { name: 'build', role: 'engineer' },
  { name: 'check', role: 'qa' },
];

test('tasks go through stages under their keys, and the report tells of it', async ({ world }) => {
  const team = await Team.create(world, 'manager', 'architect', 'engineer', 'qa');
  const old = await team.addTask('"Made <b>before</b> | [[stages]]"');
  expect(await team.task(old)).not.toHaveProperty('key');
  await world.json(['team', 'set', 't', 'stages', JSON.stringify(STAGES)]);
  await expect.poll(() => team.task(old)).toMatchObject({ key: 't-1', stage: 'triage' });
  const as = (name: string, command: string) => world.json(`task ${command}`, { as: name });

  await team.addTask('Second --blocked-by T-1');
  expect(await world.error('task triage t t-1 t-9')).toContain('No task "t-9"');
  expect(await as('manager', 'triage t t-1 t-2 -p high')).toMatchObject([
    { stage: 'design', priority: 'high', status: 'pending' },
    { stage: 'design', priority: 'high', status: 'blocked' },
  ]);

  expect(await world.error('task update t t-1 -s completed', { as: 'engineer' })).toContain('is for architect');
  await as('architect', 'update t t-1 -s in_progress');
  expect(await as('architect', 'create t Part --parent t-1')).toMatchObject({ key: 't-3', stage: 'build' });
  expect(await as('architect', 'finish t t-1')).toMatchObject({ status: 'blocked', stage: 'design' });

  const { stdout } = await world.run('task finish t t-3 --next done --note Built', { as: 'engineer' });
  expect(stdout).toContain('From build it may go to check, not to done.');
  expect(await as('qa', 'finish t t-3 -s changes --note "It crashes"')).toMatchObject({ owner: 'engineer' });
  expect(await as('engineer', 'update t t-3 -s completed')).toMatchObject({ stage: 'check', owner: 'qa' });
  expect(await as('qa', 'finish t t-3')).toMatchObject({ status: 'completed' });
  expect(await as('architect', 'finish t t-1')).toMatchObject({ status: 'completed' });

  expect(await as('architect', 'finish t t-2 -s blocked --note "Which API?"')).toMatchObject({ status: 'blocked' });
  expect(await world.json('approval list t')).toMatchObject([{ kind: 'question', summary: 't-2: Which API?' }]);
  await world.json(`task delete t ${await team.addTask('Mistake')}`);
  await world.json('daemon stop');
  expect(await as('qa', 'create t Later --follows t-3')).toMatchObject({ key: 't-5', stage: 'triage' });

  await world.json(['team', 'set', 't', 'stages', JSON.stringify([{ name: 'sign-off', role: 'human' }, ...STAGES])]);
  await team.addTask('Yours');
  const turns = async () => (await world.json('approval list t')).filter(({ kind }) => kind === 'turn');
  await expect.poll(turns).toMatchObject([{ summary: 't-6 is in sign-off: Yours' }]);
  await world.json(`approval answer t ${(await turns())[0].id} --approve`);
  expect(await team.task('t-6')).toMatchObject({ stage: 'triage', owner: '' });

  const report = (await world.run('report t')).stdout;
  expect(report).toContain('| t-1 | Made \\<b\\>before\\</b\\> \\| \\[\\[stages\\]\\] | completed |');
  expect(report).toContain('- qa sent it back to build: It crashes');

  const { path } = await world.json('report t --vault notes');
  const notes = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.md'));
  const links = notes.flatMap((file) => [...readFileSync(join(path, file), 'utf8').matchAll(/\[\[(.+?)\]\]/g)]);
  expect(new Set(links.map(([, name]) => `${name}.md`))).toEqual(
    new Set(notes.map((file) => file.split(/[\\/]/).at(-1))),
  );
  world.write(join(path, 'Tasks/t-3.md'), 'My own words');
  expect(await world.json('report t --vault notes')).toMatchObject({ kept: ['Tasks/t-3.md'] });
  expect(world.read(join(path, 'Tasks/t-3.md'))).toBe('My own words');
});

test('a kickoff outlives its supervisor, and makes the tasks of the edited plan only', async ({ world }) => {
  world.executable(
    'critic',
    '#!/bin/sh\ncase "$*" in *"Build it"*) echo "No tests."; echo "VERDICT: changes";; *) exit 3;; esac\n',
  );
  const team = await Team.create(world, 'slow');
  await world.json('team set t second_opinion critic');
  const ann = await (await team.spawn('ann')).identity();
  await world.json('kickoff start t --goal "A shop"');
  expect(await world.error('task create t Early', ann)).toContain('until the person approves');
  expect(await world.json('kickoff assess t "Mind the taxes"', ann)).toMatchObject({ state: 'assessing' });
  await world.json('kickoff skip t');
  expect((await team.unread('leader')).at(-1)?.content).toContain('Assessment by ann: Mind the taxes');

  const propose = (tasks: object[]) => ['kickoff', 'propose', 't', JSON.stringify({ tasks })];
  expect(await world.error(propose([{ subject: 'x' }]), ann)).toContain('Only leader');
  expect(await world.error(propose([{ id: 'a', subject: 'x', blocked_by: ['a'] }]))).toContain('waits for itself');
  expect(await world.error(propose([{ subject: 'x', depends_on: [] }]))).toContain('depends_on');
  const { request } = await world.json(propose([{ id: 'a', subject: 'Build it', owner: 'slow' }]));
  const opinion = { by: 'critic', verdict: 'changes', text: 'No tests.' };
  await expect.poll(() => world.json('approval list t')).toMatchObject([{ kind: 'kickoff', opinion }]);
  expect((await world.run(`approval opinion t ${request} --from absent`)).stdout).toContain('"absent" was not found');

  // As if killed after it noted a plan, and before that reached the queue.
  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  const stored = 'teams/t/swarmdeck/kickoff.json';
  world.write(stored, { ...JSON.parse(world.read(stored)), request: 'lost' });
  expect(await world.json('kickoff show t')).toMatchObject({ state: 'planning' });
  expect(await world.json('approval list t')).toEqual([]);
  expect((await team.unread('leader')).filter(({ content }) => content.startsWith('Kickoff.'))).toHaveLength(2);
  await world.json(propose([{ id: 'a', subject: 'Build it', owner: 'slow' }]));

  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  expect(await world.json('task list t')).toEqual([]);
  const plan = JSON.parse((await world.run('kickoff show t --plan')).stdout);
  plan.tasks.push({ subject: 'Test it', blocked_by: ['a'], priority: 'HIGH' });
  const file = world.write(
    join(world.cwd, 'plan.json'),
    `\ufeff${JSON.stringify(plan, null, 2).replaceAll('\n', '\r\n')}`,
  );
  await world.json(['kickoff', 'approve', 't', file]);
  expect(await world.json('task list t --sort-priority')).toMatchObject([
    { subject: 'Test it', status: 'blocked' },
    { subject: 'Build it', status: 'pending' },
  ]);
});

test('a task that an agent keeps sending back goes to the person', async ({ world }) => {
  const team = await Team.create(world, 'engineer');
  const qa = await (await team.spawn('qa')).identity();
  await world.json(['team', 'set', 't', 'stages', JSON.stringify(STAGES.slice(2))]);
  await team.addTask('Work');
  const statuses = [];
  while (statuses.length < 4) {
    await world.json('task finish t t-1', { as: 'engineer' });
    statuses.push((await world.json('task finish t t-1 -s changes --note No', qa)).status);
  }
  expect(statuses).toEqual(['pending', 'pending', 'pending', 'blocked']);
  expect(await world.json('approval list t')).toMatchObject([
    { summary: expect.stringContaining('sent back 3 times') },
  ]);
});

test('no agent gets round a stage or a review, and one that keeps rejecting hands over to the person', async ({
  world,
}) => {
  const repo = world.repo();
  const team = await Team.create(world, 'writer');
  const stages = [
    { name: 'sign-off', role: 'human' },
    { name: 'build', role: 'engineer' },
    { name: 'check', role: 'qa', review: true },
  ];
  await world.json(['team', 'set', 't', 'stages', JSON.stringify(stages)]);
  const members = [await team.spawn('engineer', [], { repo }), await team.spawn('leader'), await team.spawn('qa')];
  const [engineer, leader, qa] = await Promise.all(members.map((member) => member.identity()));

  await team.addTask('Yours');
  for (const command of ['triage t t-1', 'update t t-1 -o leader'])
    expect(await world.error(`task ${command}`, leader)).toContain('is for human');
  expect(await world.error('task update t t-1 -o writer', engineer)).toContain('is for human');
  await world.json('task delete t t-1');
  expect(await world.error('task create t Mine --stage check -o engineer', engineer)).toContain('is for qa');

  await world.json('task create t Aside --role writer', engineer);
  await world.json('task update t t-2 -s in_progress', engineer);
  world.write(join(engineer.cwd, 'unseen.txt'), 'x');
  const handIn = async () => {
    await world.json('task update t t-2 -s completed', engineer);
    await expect.poll(() => world.json('approval list t')).toMatchObject([{ kind: 'review' }]);
    return `approval answer t ${(await team.task('t-2')).work?.request} --reject --note No`;
  };
  for (let round = 0; round < 3; round++) await world.json(await handIn(), qa);
  expect(await world.error(await handIn(), qa)).toContain('Only the person');

  // Moving the first frees its agent, which must not be given the second as that moves too.
  for (const subject of ['One', 'Two']) await team.addTask(`${subject} --stage check`);
  await expect.poll(() => team.task('t-3')).toMatchObject({ owner: 'qa' });
  await world.json('task triage t t-3 t-4 --next build');
  expect(await world.json('task list t -o qa')).toEqual([]);
});

test('the repair pass gives the task of an agent that has gone back to its role', async ({ world }) => {
  const team = await Team.create(world);
  const id = await team.addTask('Work --role dev');
  await team.spawn('dev', [{ do: 'start' }]);
  await expect.poll(() => team.task(id)).toMatchObject({ status: 'in_progress' });
  expect(await world.json('task repair t')).toEqual([]);
  await world.json('agent stop t dev');
  await world.json('team add-member t dev-2 --agent-type dev');
  await team.spawn('dev-2', [{ do: 'start' }, { do: 'complete' }]);
  for (const setting of ['task_keys true', 'stall_minutes 0.001']) await world.json(`team set t ${setting}`);
  await expect
    .poll(() => team.task(id))
    .toMatchObject({ status: 'completed', owner: 'dev-2', steps: [{ outcome: 'repaired', note: 'dev has gone.' }] });
});

test('each researcher has a GPU of its own, starts from the best commit, and merges nothing', async ({ world }) => {
  const repo = world.repo({ 'model.txt': 'base\n' });
  const experiment = (value: string) =>
    [
      { do: 'write', file: 'model.txt', text: `${value}\n` },
      { do: 'clawteam', args: ['result', 'record', '{team}', `Try ${value}`, '--value', value] },
    ] as const;
  const showStart = {
    do: 'run',
    command: ['sh', '-c', 'echo "gpu $CUDA_VISIBLE_DEVICES from $(cat model.txt)"'],
  } as const;
  await launchScripted(
    world,
    'autoresearch',
    {
      director: [],
      researcher: [{ do: 'start' }, ...experiment('0.9'), ...experiment('1.4'), { do: 'complete' }],
      '*': [showStart, { do: 'start' }],
    },
    { flags: ['--workspace', '--repo', repo] },
  );
  await expect.poll(() => world.json('task get t t-1')).toMatchObject({ status: 'completed' });
  expect(await world.json('result list t')).toMatchObject({ best: { value: 0.9 }, results: [{}, { isRecord: false }] });
  expect(world.git('show swarmdeck/t:model.txt', repo)).toBe('base');

  await world.json('team set t gpus [4,7]');
  for (const subject of ['Wider', 'Deeper', 'Longer']) await world.json(`task create t ${subject} --role researcher`);
  await expect.poll(() => world.json('task list t -s in_progress')).toHaveLength(2);
  const [{ running }] = await world.json('staff list t');
  const screens = await Promise.all(running.map((name) => world.json(`agent screen t ${name}`)));
  expect(screens.map(({ text }) => /gpu \d from \S+/.exec(text)?.[0]).sort()).toEqual([
    'gpu 4 from 0.9',
    'gpu 7 from 0.9',
  ]);
  expect(await world.error('agent restart t researcher')).toContain('No GPU is free');
  await world.json('team set t gpus [4,7,9]');
  await expect.poll(() => world.json('task list t -s in_progress')).toHaveLength(3);
});
