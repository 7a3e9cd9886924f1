import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { ImportReport } from '../../src/core/imports/commands';
import type { Task } from '../../src/core/tasks/task';
import { test } from '../support/vitest';
import type { World } from '../support/world';

async function importText(world: World, file: string, text: string, ...flags: string[]): Promise<ImportReport> {
  return world.json(['import', world.write(join(world.cwd, file), text), '-t', 't', ...flags]);
}

test('tasks are known again when their file is renumbered, reworded or replaced', async ({ world }) => {
  await world.json('team spawn-team t');
  const change = (...titles: string[]) =>
    importText(world, 'openspec/changes/a/tasks.md', titles.map((title, n) => `- [ ] 1.${n + 1} ${title}\n`).join(''));
  const [table, rows, page] = (await change('Add the table', 'Fill the rows', 'Draw the page')).items;
  await world.json(`task update t ${table.taskId} -s in_progress`);
  await world.json(`task update t ${rows.taskId} --subject Mine`);

  const { items, remarks } = await change('Pick a store', 'Add the table', 'Fill the rows', 'Draw the page in colour');
  expect(items.map(({ taskId }) => taskId).slice(1)).toEqual([table.taskId, rows.taskId, page.taskId]);
  expect(remarks).toEqual([]);
  const board = (await world.json<Task[]>('task list t')).map(({ subject, blockedBy }) => [subject, blockedBy]);
  expect(board.sort()).toEqual([
    ['Add the table', []],
    ['Draw the page in colour', [rows.taskId]],
    ['Mine', [table.taskId]],
    ['Pick a store', []],
  ]);

  const swapped = 'openspec/changes/b/tasks.md';
  await importText(world, swapped, '- [ ] 1.1 Open\n- [x] 1.2 Done\n');
  expect((await importText(world, swapped, '- [x] 1.1 Done\n- [ ] 1.2 Open\n')).items).toMatchObject([
    { change: 'same', standing: 'done' },
    { change: 'changed', standing: 'held' },
  ]);

  // agent-team writes each new plan over the last, and counts from 1 again.
  await importText(world, 'tasks/plan.md', '- [x] id:1 Add the orders table');
  const next = await importText(world, 'tasks/plan.md', '- [ ] id:1 Add the users table');
  expect(next.items).toMatchObject([{ change: 'new', standing: 'held' }]);

  const [breakdown] = (await importText(world, 'ROADMAP.md', 'Sell things.', '--run')).items;
  await world.json(`task update t ${breakdown.taskId} -s completed`);
  expect((await importText(world, 'ROADMAP.md', 'Sell things.')).items).toMatchObject([{ change: 'same' }]);
  expect((await importText(world, 'ROADMAP.md', 'Sell more.')).items).toMatchObject([{ change: 'new' }]);
});

test('a schedule that is retitled and a rule that is moved are not doubled, and what has gone is reported', async ({
  world,
}) => {
  await world.json('team spawn-team t');
  const rule = (name: string) => join(world.cwd, '.cursor/rules', name);
  for (const name of ['a.mdc', 'b.mdc']) world.write(rule(name), `---\nalwaysApply: true\n---\nRule ${name}`);
  const schedules = join(world.cwd, 'scheduler/tasks.md');
  world.write(schedules, '- 1:00am Audit\n- 2:00am Back up\n- 3:00am Sweep\n');
  await world.json('import . -t t');

  world.write(schedules, '- 1:00am Check the licences\n- 4:00am Back up\n');
  renameSync(rule('a.mdc'), rule('style.mdc'));
  rmSync(rule('b.mdc'));
  const { remarks } = await world.json<ImportReport>('import . -t t');
  expect(await world.json('schedule list t')).toMatchObject([
    { subject: 'Back up', cron: '0 4 * * *' },
    { subject: 'Check the licences' },
    { subject: 'Sweep' },
  ]);
  expect(await world.json('rule list t')).toMatchObject([{ name: 'b' }, { name: 'style', text: 'Rule a.mdc' }]);
  expect(remarks.map(({ message }) => message)).toEqual([
    expect.stringContaining('The rule b stays'),
    expect.stringContaining('"Sweep" is no longer in the file'),
  ]);
});
