import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { test } from '../support/vitest';
import { Team } from './team';

test('a cloned project groups its teams, and the file browser stays within its roots', async ({ world }) => {
  const origin = world.repo({ 'src/app.js': 'run()\n', 'logo.png': '\0' }, 'my shop');
  const secret = world.write(join(world.root, 'outside/secret.txt'), 'secret');
  expect(await world.error(['project', 'clone', join(world.root, 'none')])).toContain('does not exist');
  // git reads the local repository in this address's place.
  const url = 'https://me:made-up-password@127.0.0.1/shop.git';
  world.git(['config', '--global', `url.${pathToFileURL(origin).href}.insteadOf`, url], origin);
  const { name, path } = await world.json(['project', 'clone', url]);
  expect(world.git('config remote.origin.url', path)).toBe('https://127.0.0.1/shop.git');
  expect(world.read(join(path, '.git/logs/HEAD'))).not.toContain('made-up-password');
  expect(await world.error(['project', 'add', world.folder('商店')])).toContain('Give the project a name');
  expect(await world.error(['project', 'add', path])).toContain('is the project shop already');
  expect(await world.json(['project', 'add', origin])).toMatchObject({ name: 'my-shop' });
  const team = await Team.create(world);
  await team.spawn('ann', [], { repo: path });
  expect(await world.json('project list')).toMatchObject([{ teams: [] }, { name, teams: ['t'] }]);

  const show = async (place: string) => (await world.run(['file', 'show', place])).stdout;
  expect(await show('')).toBe('projects/\nworktrees/\nnotes/\nroles/\n');
  expect(await show('projects/shop')).toBe('src/\nlogo.png\n');
  expect(await show('worktrees/t/ann/src/app.js')).toBe('run()\n');
  expect(await world.error('file show projects/shop/logo.png')).toContain('not UTF-8 text');

  await world.json('file save notes/t/ann/api.md', { input: 'Cursors' });
  expect(await world.json('notes read t api.md -a ann')).toEqual({ text: 'Cursors\n' });
  await world.json('file save roles/qa.md', { input: 'Mine' });
  expect(await world.json('role show qa')).toMatchObject({ instructions: 'Mine' });
  expect(await world.error('file save roles/qa.md', { input: '---\nmodel: -x\n---\nText' })).toContain('model');
  expect(await world.error('file save projects/shop/src/app.js', { input: 'x' })).toContain('Only notes and roles');

  symlinkSync(join(secret, '..'), join(path, 'out'));
  symlinkSync(secret, world.path('notes/t/ann/link.md'));
  symlinkSync(join(secret, '..'), world.path('notes/t/leader'));
  for (const place of ['projects/shop/out', 'projects/shop/../../../outside/secret.txt', 'notes/t/leader'])
    expect(await world.error(['file', 'show', place])).toContain('leads out of');
  for (const place of ['notes/t/ann/link.md', 'notes/t/leader/new.md', 'notes/../x.md', 'roles/../x.md', secret])
    await world.error(['file', 'save', place], { input: 'x' });
  expect([world.read(secret), existsSync(join(secret, '../new.md'))]).toEqual(['secret', false]);

  await world.json('project remove shop');
  expect(existsSync(path)).toBe(true);
});
