import { expect } from 'vitest';
import { launchScripted } from '../support/scripted';
import { test } from '../support/vitest';

const TEMPLATE = `
[template.leader]
name = "lead"

[[template.agents]]
name = "dev"
type = "coder"
max = 2
idle = 0.005
`;

test('agents start for ready work and stop without it, and a missing role is hired on approval', async ({ world }) => {
  const work = [{ do: 'start' }, { do: 'complete' }, { do: 'repeat', steps: 2 }] as const;
  await launchScripted(world, TEMPLATE, { lead: [], '*': [...work] });
  const running = async () => (await world.json('staff list t')).flatMap((role) => role.running);
  const owners = async () => (await world.json('task list t -s completed')).map(({ owner }) => owner).sort();
  expect(await world.json('agent list t')).toMatchObject([{ name: 'lead' }]);

  const gate = await world.json('task create t Gate -o nobody');
  for (const subject of ['One', 'Two'])
    await world.json(`task create t ${subject} --role coder --blocked-by ${gate.id}`);
  await world.json(`task delete t ${gate.id}`);
  await expect.poll(owners).toEqual(['dev', 'dev-2']);
  await expect.poll(running).toEqual([]);

  await world.json('inbox send t dev Hello');
  await expect.poll(() => world.json('inbox peek t --agent dev')).toMatchObject({ messages: [] });
  await expect.poll(running).toEqual([]);

  // The roles are stored, so another supervisor starts the same agent again.
  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  await world.json('task create t Three --role dev');
  await world.json(['task', 'create', 't', 'Draw', '--role', 'UX designer']);
  await expect.poll(() => world.json('approval list t')).toMatchObject([{ kind: 'hire', agent: 'ux-designer' }]);
  await world.json('approval answer t hire-ux-designer --approve');
  await expect.poll(owners).toEqual(['dev', 'dev', 'dev-2', 'ux-designer']);

  await world.json('task create t Sue --role lawyer');
  await expect.poll(() => world.json('approval list t')).toHaveLength(1);
  await world.json('approval answer t hire-lawyer --reject');
  await world.json('task create t Appeal --role lawyer');
  await expect.poll(() => world.json('task list t -o lead')).toHaveLength(2);

  expect(await world.error('staff set t deb --max 1')).toContain('Did you mean "dev"');
  await world.json('team stop t');
  await world.json('task create t Four --role coder');
  expect(await world.json('staff set t dev --min 1')).toMatchObject({ min: 1, max: 2, running: [] });
  await world.json('team resume t');
  await expect.poll(owners).toHaveLength(5);
});

test('the repair pass stops starting an agent that keeps giving up, and never one that you stopped', async ({
  world,
}) => {
  world.executable('quitter', '#!/bin/sh\nclawteam inbox receive t --wait\n');
  const template = `[template]
stall_minutes = 0.001
leader = { name = "lead" }
agents = [{ name = "quitter", max = 1, command = ["quitter"] }, { name = "dev", max = 1 }]
`;
  await launchScripted(world, template, { lead: [], dev: [{ do: 'start' }] });
  const { id } = await world.json('task create t Stopped --role dev');
  await expect.poll(() => world.json(`task get t ${id}`)).toMatchObject({ status: 'in_progress' });
  await world.json('agent stop t dev');
  const stopped = await world.json(`task get t ${id}`);

  await world.json('task create t Hard --role quitter');
  const summaries = async () => (await world.json('approval list t')).map(({ summary }) => summary);
  await expect.poll(summaries).toContainEqual(expect.stringContaining('quitter has gone. It has been offered again'));
  expect(await world.json(`task get t ${id}`)).toEqual(stopped);
  // The quitter may be in the middle of its last try, and its task is stale only once that has ended.
  const repaired = new Set<string>();
  await expect
    .poll(async () => {
      for (const { subject } of await world.json('task repair t')) repaired.add(subject);
      return [...repaired].sort();
    })
    .toEqual(['Hard', 'Stopped']);
  await expect.poll(() => world.json(`task get t ${id}`)).toMatchObject({ status: 'in_progress' });
});
