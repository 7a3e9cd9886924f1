import { expect, test } from 'vitest';
import { assignments } from './assignment';
import { taskSchema } from './task';

const task = (id, fields = {}) => taskSchema.parse({ id, subject: id, ...fields });
const agent = (name, agentType = 'coder', delegates = false) => ({ name, agentType, delegates });
const pairs = (tasks, idle, hasDeclined = () => false) =>
  assignments(tasks, idle, hasDeclined).map(([{ id }, name]) => `${id}:${name}`);

test('the most urgent task goes first, and each agent gets one', () => {
  const tasks = [
    task('low', { priority: 'low' }),
    task('urgent', { priority: 'urgent' }),
    task('high', { priority: 'high' }),
  ];
  expect(pairs(tasks, [agent('ann'), agent('bob')])).toEqual(['urgent:ann', 'high:bob']);
});

test('a role picks the agent, and a task that nobody fits does not hold up the rest', () => {
  const tasks = [task('a', { role: 'designer', priority: 'urgent' }), task('b', { role: 'Tester' })];
  expect(pairs(tasks, [agent('ann'), agent('bob', 'tester')])).toEqual(['b:bob']);
});

test('an agent with work of its own is passed over, but not one whose work is blocked', () => {
  const tasks = [task('new'), task('mine', { owner: 'ann' }), task('later', { owner: 'bob', status: 'blocked' })];
  expect(pairs(tasks, [agent('ann'), agent('bob')])).toEqual(['new:bob']);
});

test('a leader takes only what asks for it, and nobody gets back what they gave up', () => {
  expect(pairs([task('a'), task('b', { role: 'leader' })], [agent('boss', 'leader', true)])).toEqual(['b:boss']);
  expect(pairs([task('a')], [agent('ann'), agent('bob')], (_task, name) => name === 'ann')).toEqual(['a:bob']);
});

test("a number in a name means nothing, unless the agent is one of a role's on demand", () => {
  const tasks = [task('a', { role: 'dev' })];
  expect(pairs(tasks, [agent('dev-2')])).toEqual([]);
  expect(pairs(tasks, [{ ...agent('dev-2'), seatOf: 'dev' }])).toEqual(['a:dev-2']);
});
