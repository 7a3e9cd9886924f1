import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { taskSchema } from '../tasks/task';
import { templateAgentSchema } from '../templates/template';
import { type Seat, type Situation, staffingMoves } from './moves';

const at = (minute: number) => new Date(minute * 60_000).toISOString();
const ready = (count: number, fields = {}) =>
  Array.from({ length: count }, (_, id) =>
    taskSchema.parse({ id: `${id}`, subject: 'x', role: 'dev', updatedAt: at(1), ...fields }),
  );
const seat = (name: string, standing: Seat['standing'], minute = 0): Seat => ({
  ...{ name, standing, since: at(minute) },
  ...{ agentType: 'coder', seatOf: 'dev', delegates: false },
});

function movesFor(role: object, situation: Partial<Situation>) {
  const { start, ...others } = staffingMoves({
    roles: [templateAgentSchema.parse({ name: 'dev', type: 'coder', ...role })],
    ...{ seats: [], tasks: [], room: 100, gpuCount: 0, now: 10 * 60_000 },
    mailedAt: () => undefined,
    hasDeclined: () => false,
    ...situation,
  });
  return { ...others, start: start.map(({ name }) => name) };
}

test('a role has as many agents as it has ready tasks, within its limits and the room that is left', async () => {
  const count = fc.nat(6);
  const check = (min, extra, tasks, present, room) => {
    const seats = Array.from({ length: present }, (_, index) => seat(index ? `dev-${index + 1}` : 'dev', 'busy'));
    const { start } = movesFor({ min, max: min + extra }, { seats, tasks: ready(tasks), room });
    const wanted = Math.max(min, Math.min(tasks, min + extra));
    expect(new Set(start).size).toBe(Math.min(room, Math.max(0, wanted - present)));
  };
  await fc.assert(fc.property(count, count, count, count, count, check), { seed: 1, numRuns: 500 });
});

test('idle agents above the minimum stop when their time is up, unless they hold a task', () => {
  const seats = [seat('dev', 'idle'), seat('dev-2', 'idle'), seat('dev-3', 'idle', 8), seat('dev-4', 'idle')];
  const tasks = ready(1, { status: 'in_progress', lockedBy: 'dev-4' });
  expect(movesFor({ min: 2, max: 4 }, { seats, tasks })).toEqual({ start: [], rest: ['dev-2'], nextAt: 13 * 60_000 });
});

test.each([
  ['resting', 1, ['dev']],
  ['left', 1, []],
  ['left', 3, ['dev']],
  ['out', 3, []],
] as const)('an agent that is %s since minute 2, and work from minute %i', (standing, minute, start) => {
  const seats = [seat('dev', standing, 2)];
  for (const owner of ['', 'dev'])
    expect(movesFor({ max: 1 }, { seats, tasks: ready(1, { owner, updatedAt: at(minute) }) }).start).toEqual(start);
  expect(movesFor({ max: 1 }, { seats, mailedAt: (name) => (name === 'dev' ? at(minute) : undefined) }).start).toEqual(
    start,
  );
});

test('a role that starts from the best result gets new agents, and no more than there are GPUs', () => {
  const situation = { seats: [seat('dev', 'resting')], tasks: ready(5), gpuCount: 2 };
  expect(movesFor({ max: 8, gpu: true, from: 'best' }, situation).start).toEqual(['dev-2', 'dev-3']);
});
