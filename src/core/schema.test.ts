import { expect, test } from 'vitest';
import { z } from 'zod';
import { messageSchema } from './mail/message';
import { isName, validate } from './schema';
import { taskSchema } from './tasks/task';

test.each(['.', '..', '../x', '-rf', 'a b', 'a/b', 'a..b', 'a.lock', 'a.', '', 'x'.repeat(101)])(
  '%j is no name',
  (text) => {
    expect(isName(text)).toBe(false);
  },
);

test.each(['web-app', 'v1.2', '_pending_ann', 'A_b'])('%j is a name', (text) => {
  expect(isName(text)).toBe(true);
});

test('a stored record reads snake_case keys, nulls and any letter case, and keeps unknown keys', () => {
  const task = validate(taskSchema, { subject: 's', status: ' Blocked', blocked_by: ['a'], owner: null, mine: null });
  expect(task).toMatchObject({ status: 'blocked', blockedBy: ['a'], owner: '', mine: null });
  expect(validate(messageSchema, { from_agent: 'ann' }).from).toBe('ann');
});

test('a failure names the field and the choices', () => {
  expect(() => validate(taskSchema, { subject: 's', priority: 'critical' })).toThrow(
    'priority: "critical" is not one of urgent, high, medium, low',
  );
});

test.each([
  [z.number().min(0), -5, 'must be at least 0'],
  [z.number().positive(), 0, 'must be more than 0'],
  [z.int(), 1.5, 'must be a whole number'],
  [z.string(), undefined, 'is missing'],
  [z.string().min(1), '', 'must not be empty'],
  [z.string().max(2), 'abc', 'must have at most 2 characters'],
  [z.enum(['a', 'b']), 'c', 'must be one of a, b'],
])('a failure is in plain words: %#', (field, value, problem) => {
  expect(() => validate(z.object({ field }), { field: value })).toThrow(`field: ${problem}`);
});
