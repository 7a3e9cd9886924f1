import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { isOnDemand } from '../src/core/staffing/roster';
import { templateSchema } from '../src/core/templates/template';
import { PROJECT_ROOT } from './support/world';

const folder = join(PROJECT_ROOT, 'templates');

const read = (file: string) => templateSchema.parse(parse(readFileSync(join(folder, file), 'utf8')).template);
const onDemand = readdirSync(folder).filter((file) => read(file).agents.some(isOnDemand));
const fixed = readdirSync(folder).filter((file) => !onDemand.includes(file));

test.for(onDemand)('%s has a way to begin, and needs no role that it lacks', (file) => {
  const { name, leader, agents, tasks, kickoff, stages = [] } = read(file);
  expect(name).toBe(basename(file, '.toml'));
  expect(kickoff || tasks.length > 0).toBe(true);
  const needed = [...stages.map(({ role }) => role), ...tasks.flatMap(({ role, owner }) => role || owner || [])];
  expect([leader, ...agents].map((agent) => agent.name)).toEqual(expect.arrayContaining(needed));
});

test.for(fixed)('%s gives everyone work, and all of it leads to the last task', (file) => {
  const { name, leader, agents, tasks } = read(file);
  expect(name).toBe(basename(file, '.toml'));
  expect(new Set(tasks.map(({ owner }) => owner))).toEqual(new Set([leader, ...agents].map((agent) => agent.name)));

  const ids = tasks.map(({ id }) => id);
  for (const [index, task] of tasks.entries())
    expect(ids.slice(0, index)).toEqual(expect.arrayContaining(task.blocked_by));
  const awaited = new Set<string | undefined>(tasks.flatMap((task) => task.blocked_by));
  expect(tasks.filter(({ id }) => !awaited.has(id))).toMatchObject([{ owner: leader.name }]);
});
