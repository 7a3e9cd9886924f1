import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDependencies, changeStatus, reaches, release, removeDependencies, settle } from './rules';
import { dependenciesOf, taskSchema } from './task';

const NOW = '2027-01-01T00:00:10.000000+00:00';
const task = (id, fields = {}) => taskSchema.parse({ id, subject: id, ...fields });
const lookUpIn = (tasks) => (id) => tasks.find((other) => other.id === id);
const change = (status, fields = {}) => ({
  status,
  actor: 'ann',
  force: false,
  now: NOW,
  isDead: () => false,
  ...fields,
});

describe('dependencies', () => {
  test('a finished dependency does not block, and its edge is kept', () => {
    const added = addDependencies(task('b'), ['a'], lookUpIn([task('a', { status: 'completed' })]));
    expect(added).toMatchObject({ status: 'pending', blockedBy: [], unblockedBy: ['a'] });
  });

  test('a dependency that cannot be looked up keeps blocking', () => {
    const waiting = task('b', { status: 'blocked', blockedBy: ['a'] });
    expect(settle(waiting, lookUpIn([]))).toBe(waiting);
  });

  test('reopening a dependency blocks a waiting task again, but not one under way', () => {
    const lookUp = lookUpIn([task('a')]);
    expect(settle(task('b', { unblockedBy: ['a'] }), lookUp)).toMatchObject({ status: 'blocked', blockedBy: ['a'] });
    expect(settle(task('b', { unblockedBy: ['a'], status: 'in_progress' }), lookUp).status).toBe('in_progress');
  });

  test('a task blocked by hand stays blocked when it gains a finished dependency only', () => {
    const lookUp = lookUpIn([task('a', { status: 'completed' })]);
    expect(addDependencies(task('b', { status: 'blocked' }), ['a'], lookUp).status).toBe('blocked');
  });

  test('in any sequence of changes there is no cycle, and a task waits exactly while a dependency is open', async () => {
    const id = fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f');
    const step = fc.tuple(fc.constantFrom('link', 'link', 'unlink', 'complete', 'reopen'), id, id);
    const run = (steps) => {
      const tasks = new Map([...'abcdef'].map((name) => [name, task(name)]));
      const lookUp = (name) => tasks.get(name);
      for (const [action, subject, other] of steps) {
        const before = tasks.get(subject);
        const actions = {
          link: () => (reaches([other], [subject], lookUp) ? before : addDependencies(before, [other], lookUp)),
          unlink: () => removeDependencies(before, [other]),
          complete: () => (before.status === 'pending' ? changeStatus(before, change('completed')) : before),
          reopen: () => (before.status === 'completed' ? release(before) : before),
        };
        tasks.set(subject, actions[action]());
        for (const [name, each] of tasks) tasks.set(name, settle(each, lookUp));

        for (const each of tasks.values()) {
          expect(reaches(dependenciesOf(each), [each.id], lookUp)).toBe(false);
          expect(settle(each, lookUp)).toBe(each);
          if (each.status === 'completed') continue;
          const open = dependenciesOf(each).filter((name) => tasks.get(name).status !== 'completed');
          expect(each.blockedBy.toSorted()).toEqual(open.toSorted());
          expect(each.status).toBe(open.length > 0 ? 'blocked' : 'pending');
        }
      }
    };
    await fc.assert(fc.property(fc.array(step, { maxLength: 40, size: 'max' }), run), { seed: 1, numRuns: 200 });
  });
});

describe('status', () => {
  const held = task('a', {
    status: 'in_progress',
    lockedBy: 'bob',
    owner: 'bob',
    startedAt: '2027-01-01T00:00:07.5+00:00',
  });

  test.each(['in_progress', 'completed', 'pending', 'blocked'])(
    'a held task cannot be made %s by another',
    (status) => {
      expect(() => changeStatus(held, change(status))).toThrow('held by bob');
    },
  );

  test('force, or the death of the holder, lets another take over without changing the owner', () => {
    for (const reason of [{ force: true }, { isDead: () => true }]) {
      expect(changeStatus(held, change('in_progress', reason))).toMatchObject({ lockedBy: 'ann', owner: 'bob' });
    }
  });

  test('completing records the duration and drops the lock', () => {
    expect(changeStatus(held, change('completed', { actor: 'bob' }))).toMatchObject({
      lockedBy: '',
      metadata: { duration_seconds: 2.5 },
    });
  });

  test.each(['in_progress', 'completed', 'pending'])('a waiting task cannot be made %s', (status) => {
    expect(() => changeStatus(task('b', { status: 'blocked', blockedBy: ['a'] }), change(status))).toThrow(
      'waiting for a',
    );
  });
});
