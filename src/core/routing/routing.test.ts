import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Task, taskSchema } from '../tasks/task';
import { decide, type Proposal } from './decide';
import { enter, handOver } from './move';
import { stagesSchema } from './stage';
import { staleness } from './stale';

const stages = stagesSchema.parse([
  { name: 'triage', role: 'manager', next: ['design', 'build', 'done'] },
  { name: 'design', role: 'architect' },
  { name: 'build', role: 'engineer' },
  { name: 'review', role: 'qa', review: true },
  { name: 'accept', role: 'human' },
]);
const members = ['manager', 'architect', 'engineer', 'engineer-2', 'qa', 'writer'].map((name) => ({
  ...{ name, agentType: 'general-purpose', seatOf: name === 'engineer-2' ? 'engineer' : undefined },
  ...{ user: '', agentId: name, joinedAt: '' },
}));
const WORK = { agent: 'engineer', repo: '', commit: 'c', handedInAt: '', failures: 0 };

const made = (fields = {}, parent?: Task) =>
  enter(taskSchema.parse({ id: 'a', subject: 'x', ...fields }), stages, members, parent);

function finish(task: Task, by: string, proposal: Partial<Proposal> = {}, { work, subtasks = [] } = {} as never) {
  const handoff = decide(task, { status: 'done', ...proposal }, { stages, members, by, at: '', subtasks });
  return handOver({ ...task, status: 'completed', handoff, work });
}

test.each([
  [{}, undefined, 'triage'],
  [{ stage: 'BUILD' }, undefined, 'build'],
  [{ role: 'engineer' }, undefined, 'build'],
  [{ owner: 'engineer-2' }, undefined, 'build'],
  [{ role: 'writer' }, undefined, undefined],
  [{}, 'design', 'build'],
  [{}, 'build', 'build'],
])('a new task %j with a parent in %s begins in %s', (fields, parent, stage) => {
  expect(made(fields, parent && made({ stage: parent })).stage).toBe(stage);
});

test('a proposal is followed if the stage allows it, and overruled if not', () => {
  expect(finish(made(), 'manager', { next: 'engineer-2' })).toMatchObject({ stage: 'build', owner: 'engineer-2' });
  expect(finish(made(), 'manager', { next: 'Done' })).toMatchObject({ status: 'completed' });
  expect(finish(made({ stage: 'build' }), 'engineer', { next: 'done' })).toMatchObject({
    ...{ status: 'pending', stage: 'review', owner: '' },
    steps: [{ overruled: 'From build it may go to review, not to done.' }],
  });
  expect(() => finish(made(), 'manager', { next: 'biuld' })).toThrow('Did you mean "build"?');
});

test('reviewed code passes its review stage, and changes go back to who wrote it', () => {
  const accepted = finish(made({ stage: 'build' }), 'engineer-2', {}, { work: { ...WORK, reviewedBy: 'qa' } });
  expect(accepted).toMatchObject({ stage: 'accept', owner: 'human', steps: [{ work: WORK }, { by: 'qa' }] });
  expect(finish(accepted, 'human', { status: 'changes' })).toMatchObject({ stage: 'build', owner: 'engineer-2' });
  expect(finish(accepted, 'human')).toMatchObject({ status: 'completed', work: WORK });
});

test('changes go back to the role if whoever finished that stage is no member', () => {
  const built = finish(made({ stage: 'build' }), 'someone in a shell');
  expect(finish(built, 'qa', { status: 'changes' })).toMatchObject({ stage: 'build', owner: '' });
});

test('stages that lead back do not send a task round for ever', () => {
  const loop = stages.with(3, { name: 'check', role: 'qa', next: ['done', 'build'] });
  const pass = (task: Task, by: string, next?: string) => {
    const handoff = decide(task, { status: 'done', next }, { stages: loop, members, by, at: '', subtasks: [] });
    return handOver({ ...task, status: 'completed', handoff });
  };
  const round = (task: Task) => pass(pass(task, 'engineer'), 'qa', 'build');
  const thrice = round(round(round(made({ stage: 'build' }))));
  expect(() => round(thrice)).toThrow('--status blocked');
  expect(pass(pass(thrice, 'engineer'), 'qa').status).toBe('completed');
});

test('a parent waits for its subtasks, and then has nothing more to go through', () => {
  const parent = made({ stage: 'design', owner: 'architect', blockedBy: ['b'] });
  const subtask = made({ id: 'b' }, parent);
  const waiting = finish(parent, 'architect', {}, { subtasks: [subtask] });
  expect(waiting).toMatchObject({ status: 'blocked', stage: 'design', owner: 'architect' });
  const subtasks = [{ ...subtask, status: 'completed' }];
  expect(finish({ ...waiting, blockedBy: [] }, 'architect', {}, { subtasks }).status).toBe('completed');
});

test('a subtask that its parent no longer waits for neither holds it back nor stands in for its stages', () => {
  const parent = made({ stage: 'design', owner: 'architect' });
  expect(finish(parent, 'architect', {}, { subtasks: [made({ id: 'b' }, parent)] }).stage).toBe('build');
});

test('whatever is proposed, a task that is built is completed only after its review and acceptance', async () => {
  const next = fc.constantFrom(undefined, 'done', ...[...stages, ...members].map(({ name }) => name));
  const proposals = fc.array(fc.record({ next, status: fc.constantFrom('done', 'done', 'done', 'changes') }));
  const check = (all) => {
    let task = made();
    for (const proposal of all)
      if (task.status !== 'completed' && (proposal.status === 'done' || task.stage !== 'triage'))
        task = finish(task, 'someone', proposal);
    const visited = (task.steps ?? []).map(({ stage }) => stage);
    if (task.status === 'completed' && visited.at(-1) !== 'triage')
      expect(visited.slice(-3)).toEqual(['build', 'review', 'accept']);
  };
  await fc.assert(fc.property(proposals, check), { seed: 1, numRuns: 500 });
});

test('work is stale once its agent has gone, or has ignored it once, but not while it is being merged', () => {
  const since = new Date(60_000).toISOString();
  const task = made({ owner: 'engineer', updatedAt: since });
  const stale = (changes, agent) => staleness({ ...task, ...changes }, stages, { since, ...agent })?.since;
  expect(stale({}, { state: 'exited', exitCode: 1 })).toBe(60_000);
  expect(stale({}, { state: 'idle' })).toBe(60_000);
  expect(stale({ steps: [{ outcome: 'repaired' }] }, { state: 'idle' })).toBeUndefined();
  expect(stale({}, { state: 'exited', isSuspended: true })).toBeUndefined();
  expect(stale({ work: { ...WORK, stage: 'review' } }, { state: 'exited' })).toBeUndefined();
});

test('a stage may lead only to one that exists', () => {
  const { error } = stagesSchema.safeParse([
    { name: 'build', role: 'x', next: ['biuld'] },
    { name: 'Build', role: 'x' },
  ]);
  expect(error?.issues.map(({ path }) => path.join())).toEqual(['0,next', '1,name']);
});
