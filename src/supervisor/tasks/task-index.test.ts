import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dependenciesOf, type Task, taskSchema } from '../../core/tasks/task';
import { TaskIndex } from './task-index';

const IDS = ['a', 'b', 'c', 'd'];

test('after any edits and deletions, it knows the same dependents as a search of all tasks', async () => {
  const dependencies = fc.record({ blockedBy: fc.subarray(IDS), unblockedBy: fc.subarray(IDS) });
  const edits = fc.array(fc.tuple(fc.constantFrom(...IDS), fc.option(dependencies)), { maxLength: 20 });
  await fc.assert(
    fc.property(edits, (steps) => {
      const [index, tasks] = [new TaskIndex(), new Map<string, Task>()];
      for (const [id, fields] of steps) {
        const task = fields ? taskSchema.parse({ id, subject: id, ...fields }) : undefined;
        index.note(id, task, tasks.get(id));
        if (task) tasks.set(id, task);
        else tasks.delete(id);
      }
      for (const id of IDS) {
        const found = [...tasks.values()].filter((task) => dependenciesOf(task).includes(id));
        expect(index.dependentsOf(id).sort()).toEqual(found.map((task) => task.id).sort());
      }
    }),
    { seed: 10, numRuns: 200 },
  );
});
