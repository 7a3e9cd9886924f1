import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { expect } from 'vitest';
import { scripts } from '../../package.json';
import type { Invocation } from '../../src/cli/invocation';
import { defineProgram } from '../../src/cli/program';
import { test } from '../support/vitest';
import type { World } from '../support/world';
import { nodesOf, PAGES, shellLinesOf } from './pages';

/** Of these only the syntax is checked here. Their features' own tests run them, against stand-ins. */
const NOT_RUN = {
  'reaches another host': /:\/\/|notify (test|add)|profile test/,
  'opens a port, or needs a worker': /machine (listen|invite)|--join|--placement/,
  'needs a key in the keychain': /key set|--profile claude-openrouter/,
  'needs a terminal, or waits for a model': /agent attach|task wait/,
  'takes half a minute': /demo --auto-approve/,
};

const isOurs = (line: string): boolean => /(^|\$\()clawteam /.test(line);
const isRun = (line: string): boolean => isOurs(line) && !Object.values(NOT_RUN).some((pattern) => pattern.test(line));

test('every command, option and npm script that the manual names exists', () => {
  const program = defineProgram(new Command('clawteam'), {} as Invocation);
  function unknownWords(line: string): string[] {
    let command: CommandUnknownOpts = program;
    const words = line.replace(/"[^"]*"|'[^']*'| -- .*| [|>] .*/g, '').match(/[^\s=)]+/g);
    return words.slice(1).filter((word) => {
      const flags = [program, command].flatMap(({ options }) => options.flatMap(({ short, long }) => [short, long]));
      if (/^--?[a-z]/.test(word)) return ![...flags, '--help'].includes(word);
      if (command.commands.length === 0 || !/^[a-z-]+$/.test(word)) return false;
      const subcommand = command.commands.find((one) => one.name() === word);
      command = subcommand ?? command;
      return !subcommand && command.registeredArguments.length === 0;
    });
  }
  const shown = PAGES.flatMap((page) => [
    ...shellLinesOf(page),
    ...nodesOf(page, 'inlineCode').map(({ value }) => value),
  ]);
  expect(shown.filter((line) => line.startsWith('clawteam ') && unknownWords(line).length > 0)).toEqual([]);
  expect(Object.keys(scripts)).toEqual(
    expect.arrayContaining(shown.flatMap((line) => line.match(/^npm run ([\w:]+)/)?.[1] ?? [])),
  );
});

/** What the examples take for granted. */
async function furnish(world: World, lines: string[]): Promise<string> {
  await world.json('app link');
  world.env.PATH += `:${world.home}/.local/bin`;
  world.executable('notify-send', '#!/bin/sh\n');
  world.executable('claude', '#!/bin/sh\necho "token $CLAWTEAM_TOKEN."\nexec cat\n');
  const plan = [1, 2, 3].map((id) => `- [ ] id:${id} priority:high Step ${id}\n`).join('');
  const repo = world.repo({ 'tasks/plan.md': plan, 'memory.md': '# Memory\n' }, 'home/code/shop');
  if (lines.some((line) => /launch .*(-t|--team) web/.test(line))) return repo;
  await world.json('team spawn-team web');
  await world.json('spawn -t web -n ann --workspace', { cwd: repo });
  return repo;
}

/** Plays the agents' part before a line that needs it. */
async function prepare(world: World, line: string): Promise<void> {
  if (!line.includes('kickoff show')) return;
  await world.json('kickoff skip web');
  const tasks = Array.from({ length: 12 }, (_, index) => ({ subject: `Task ${index}` }));
  await world.json(['kickoff', 'propose', 'web', JSON.stringify({ summary: 'Plan', tasks })]);
}

/** Stands for `<id>`. */
async function idFor(world: World, line: string): Promise<string> {
  const [, group] = line.split(' ');
  const list = () => world.json(`${group} list web`);
  if (group === 'approval' && (await list()).length === 0) await askPermission(world, `tool${line.length} run`);
  await expect.poll(list).not.toEqual([]);
  return (await list())[0].id;
}

async function askPermission(world: World, command: string): Promise<void> {
  const token = async () => (await world.json('agent screen web ann')).text.match(/token (\S+)\./)?.[1];
  await expect.poll(token).toBeDefined();
  const input = JSON.stringify({ hook_event_name: 'PermissionRequest', tool_name: 'Bash', tool_input: { command } });
  world.start('agent hook', { env: { CLAWTEAM_TOKEN: await token() }, input });
}

for (const page of PAGES.filter((one) => shellLinesOf(one).some(isRun))) {
  test.skipIf(process.platform === 'win32')(`the commands in ${page} run`, async ({ world }) => {
    const lines = shellLinesOf(page).filter(isRun);
    const cwd = await furnish(world, lines);
    for (const line of lines) {
      await prepare(world, line);
      const filled = line.includes('<id>') ? line.replace('<id>', await idFor(world, line)) : line;
      const log = join(world.root, 'log');
      const shell = spawn('sh', ['-c', `{ ${filled}\n} >${log} 2>&1`], { cwd, env: world.env, stdio: 'ignore' });
      const [code] = await once(shell, 'exit');
      expect(code, `${line}\n${world.read(log)}`).toBe(0);
    }
  });
}
