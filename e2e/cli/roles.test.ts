import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import type { World } from '../support/world';
import { Team } from './team';

/** A `claude` that only writes down its arguments. Gives the way to read them. */
function recordArguments(world: World): (agent: string) => Promise<string> {
  const record = `#!/bin/sh\nf="${world.root}/$CLAWTEAM_AGENT_NAME"; echo "$@" > "$f.new"; mv "$f.new" "$f.args"\n`;
  for (const cli of ['claude', 'other']) world.executable(cli, record);
  return async (agent) => {
    const file = join(world.root, `${agent}.args`);
    await expect.poll(() => existsSync(file)).toBe(true);
    return world.read(file);
  };
}

test('a role gives its instructions, skills and model to a spawn and to a template', async ({ world }) => {
  const argumentsOf = recordArguments(world);
  const user = (path: string): string => join(world.home, path);
  world.write(user('.claude/skills/sql/SKILL.md'), 'Explain every query.');
  world.write(
    user('.clawteam/roles/dba.md'),
    '\ufeff---\r\ndescription: Owns: the schema\r\nmodel: opus\r\ncli: claude\r\nskills: sql\r\n---\r\nGuard the schema.\r\n',
  );
  world.write(user('.clawteam/roles/slip.md'), '---\nmodle: opus\nskill: sql\n---\nText');
  world.write(
    user('.clawteam/templates/db.toml'),
    '[template]\n[template.leader]\nname = "lead"\n[[template.agents]]\nname = "ann"\nrole = "dba"\ntask = "Start on {goal}."',
  );

  expect(await world.json('role list')).toEqual(
    expect.arrayContaining([
      { name: 'dba', description: 'Owns: the schema', model: 'opus', source: 'user' },
      expect.objectContaining({ name: 'librarian', source: 'builtin' }),
      expect.objectContaining({ name: 'slip', error: expect.stringContaining('Did you mean "skills"?') }),
    ]),
  );
  expect(await world.error('spawn pty claude -t new --role dbb')).toContain('Did you mean "dba"?');
  expect(await world.json('team discover')).toEqual([]);

  const { agents } = await world.json('launch db -t t -g orders');
  expect(agents[1]).toMatchObject({ name: 'ann', type: 'dba' });
  for (const part of ['--model opus', 'Explain every query.', 'Guard the schema.\n\nStart on orders.'])
    expect(await argumentsOf('ann')).toContain(part);

  await world.json('role add dba - -t t', { input: '---\nmodel: opus\ncli: claude\n---\nThis team is different.' });
  await world.json('spawn pty other -t t -n bob --role dba');
  expect(await argumentsOf('bob')).toContain('This team is different.');
  expect(await argumentsOf('bob')).not.toContain('opus');
  expect(await argumentsOf('ann')).not.toMatch(/clawteam (notes|memory)/);

  await world.json('role add writer - -t t', { input: 'Write plainly.' });
  await world.json('staff hire t writer');
  await world.json('task create t Guide --role writer');
  expect(await argumentsOf('writer')).toContain('Write plainly.');
  expect(await world.error('role delete librarian')).toContain('built in');
});

test('notes outlast the team, and the memory is given to agents and kept by the librarian', async ({ world }) => {
  const argumentsOf = recordArguments(world);
  const team = await Team.create(world);
  const ann = await (await team.spawn('ann')).identity();
  const complete = async (subject: string) => world.json(`task update t ${await team.addTask(subject)} -s completed`);

  await complete('Unlogged');
  expect(existsSync(world.path('teams/t/swarmdeck/memory.md'))).toBe(false);
  await world.json('memory add t pitfall "Port 80 is taken"', ann);
  expect(await world.error('memory set t Nothing', ann)).toContain('Only the person or the librarian');
  await world.json('spawn pty claude -t t -n lib --role librarian');
  expect(await argumentsOf('lib')).toContain('## Pitfalls\n\n- Port 80 is taken (ann)');
  await complete('Parser');
  expect((await world.json('memory show t')).text).toMatch(/## Task log\n\n- [\d-]+ Parser \(\w+(, ann)?\)\n$/);
  expect(await team.unread('lib')).toMatchObject([{ content: expect.stringContaining('Completed: Parser') }]);
  // Its rewrite keeps what was added after it read the memory.
  const { text } = await world.json('memory show t', { as: 'lib' });
  await world.json('memory add t decision Cents', ann);
  const rewritten = await world.json('memory set t -', { as: 'lib', input: text.replace('Parser', 'The parser') });
  expect(rewritten.text).toMatch(/Cents.*The parser/s);

  await world.json('memory set t -', { input: 'Split on \0' });
  expect(await world.json('memory show t')).toEqual({ text: 'Split on ' });

  await world.json('notes write t api.md "Use cursors"', ann);
  expect(await world.error('notes write t api.md Mine --agent lib', ann)).toContain('cannot act as lib');
  expect(await world.error('notes read t ../../x', ann)).toContain('not a valid name');
  symlinkSync(join(world.home, '.gitconfig'), world.path('notes/t/ann/link'));
  expect(await world.error('notes read t link', ann)).toContain('leads out of');

  await world.json('team cleanup t --force');
  await world.json('spawn pty claude -t t -n ann --task Resume');
  expect(await argumentsOf('ann')).toContain('You have notes: api.md');
  expect(await world.json('notes read t api.md --agent ann')).toEqual({ text: 'Use cursors' });
});
