import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import { PROJECT_ROOT, type World } from '../support/world';

const DUO = `[template]
description = "Two agents"
command = ["true"]

[template.leader]
name = "boss"
task = """
Answer with {"a": {"b": 1}}
for {goal}.
"""

[[template.agents]]
name = "hand"
`;

const install = (world: World, name: string, toml: string): string =>
  world.write(join(world.home, '.clawteam/templates', `${name}.toml`), toml);

const BUILT_IN = readdirSync(join(PROJECT_ROOT, 'templates'))
  .filter((file) => file.endsWith('.toml'))
  .map((file) => basename(file, '.toml'));

test.for(BUILT_IN)('the built-in template %s launches, each agent in its own worktree', async (name, { world }) => {
  world.executable('claude', '#!/bin/sh\necho "started as $CLAWTEAM_AGENT_NAME"\nexec cat\n');
  const repo = world.repo();
  const template = await world.json(`template show ${name}`);
  const roster = [template.leader, ...template.agents].map((agent) => agent.name);

  const { agents } = await world.json(`launch ${name} -t t --goal "Ship it" --workspace --repo ../repo`);
  expect(agents.map((agent) => agent.name)).toEqual(roster);
  // An agent on demand starts for the kickoff, or for a task that is ready.
  const firstRoles = template.tasks.flatMap((task) => (task.blocked_by.length > 0 ? [] : [task.role]));
  const atRest = template.agents.filter((agent) => agent.max && !template.kickoff && !firstRoles.includes(agent.name));
  await expect.poll(() => world.json('agent list t')).toHaveLength(roster.length - atRest.length);
  for (const { name: agent, cwd } of await world.json('agent list t')) {
    expect(world.git('branch --show-current', cwd)).toBe(`clawteam/t/${agent}`);
    await expect.poll(async () => (await world.json(`agent screen t ${agent}`)).text).toContain(`started as ${agent}`);
  }
  const blocked = template.tasks.filter((task) => task.blocked_by.length > 0).length;
  expect(await world.json('task stats t')).toMatchObject({ total: template.tasks.length, blocked });
  expect(world.git('status --porcelain', repo)).toBe('');
});

test('one agent of a launch can be given a profile of its own', async ({ world }) => {
  for (const name of ['usual', 'mine']) world.executable(name, '#!/bin/sh\nexec cat\n');
  world.write(
    `${world.home}/.clawteam/templates/duo.toml`,
    '[template]\ncommand = ["usual"]\nleader = { name = "ann" }\nagents = [{ name = "bob" }]',
  );
  await world.json('profile set cheap --command mine');
  expect(await world.error('launch duo -t t --role bod=cheap')).toContain('bob');
  await world.json('launch duo -t t --role bob=cheap');
  const clis = (await world.json('agent list t')).map(({ name, cli }) => `${name} ${cli}`);
  expect(clis.sort()).toEqual(['ann usual', 'bob mine']);
});

test('a launch whose command is missing makes nothing, and says where it looked', async ({ world }) => {
  install(world, 'duo', `${DUO}command = ["no-such-agent"]\n`);
  const repo = world.repo();
  const message = await world.error('launch duo -t t --workspace', { cwd: repo });
  expect(message).toContain('no-such-agent');
  expect(message).toContain(world.bin);
  expect(await world.json('team discover')).toEqual([]);
  expect(world.git('branch --format=%(refname:short)', repo)).toBe('main');
});

test('a BOM, CRLF and a JSON object in a prompt change nothing', async ({ world }) => {
  install(world, 'clean', DUO);
  install(world, 'saved', `\uFEFF${DUO.replaceAll('\n', '\r\n')}`);
  const clean = await world.json('template show clean');
  expect(clean.leader.task).toBe('Answer with {"a": {"b": 1}}\nfor {goal}.\n');
  expect(await world.json('template show saved')).toEqual({ ...clean, name: 'saved' });
  install(world, 'empty', '# Nothing yet\n');
  expect(await world.error('template show empty')).toContain('no [template] table');
  expect(await world.json('launch saved')).toMatchObject({ status: 'launched' });
});

test('a template with a syntax error is reported with its file and line', async ({ world }) => {
  const file = install(world, 'broken', DUO.replace('name = "boss"', 'name = boss'));
  const { code, stdout, stderr } = await world.run('--json template list');
  expect(code).toBe(0);
  expect(JSON.parse(stdout).map(({ name }) => name)).toEqual(BUILT_IN.toSorted());
  expect(stderr).toContain(file);
  expect(stderr).toMatch(/line 6/i);
  expect(await world.error('launch broken')).toMatch(/line 6/i);
});

test('template show lists every command that a launch would run', async ({ world }) => {
  world.write(
    `${world.home}/.clawteam/templates/own.toml`,
    '[template]\nsetup = ["npm ci"]\ngates = ["npm test"]\nleader = { name = "ann", command = ["./mine"] }\n',
  );
  expect((await world.run('template show own')).stdout).toMatch(/Set-up +npm ci.*Gates +npm test.*Command +\.\/mine/s);
});

test("a template's shell commands run only once they have been seen and accepted", async ({ world }) => {
  const toml = '[template]\ncommand = ["true"]\nsetup = ["touch made"]\nleader = { name = "ann" }\n';
  world.write(`${world.home}/.clawteam/templates/own.toml`, toml);
  const cwd = world.repo();
  expect(await world.error('launch own -w', { cwd })).toMatch(/touch made.*--yes/);
  expect(await world.run('launch own -w', { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('touch made'),
  });
  expect(await world.json('team discover')).toEqual([]);

  await world.run('launch own -w -t typed', { cwd, input: 'y\n' });
  await world.json('launch own -w -t flagged --yes', { cwd });
  for (const team of ['typed', 'flagged']) expect(world.read(`workspaces/${team}/ann/made`)).toBe('');
});
