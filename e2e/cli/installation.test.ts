import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { version } from '../../package.json';
import { serveRelease } from '../support/releases';
import { test } from '../support/vitest';

test.skipIf(process.platform === 'win32')(
  'linking the command never replaces another unasked, and unlinking brings that one back',
  async ({ world }) => {
    const path = world.write(join(world.home, '.local/bin/clawteam'), '#!/bin/sh\necho the other\n');
    chmodSync(path, 0o755);
    world.env.PATH = `${dirname(path)}:${world.env.PATH}`;
    const typed = () => execFileSync('clawteam', ['--version'], { env: world.env, encoding: 'utf8' });

    expect(await world.error('app link')).toContain(`${path} is another clawteam`);
    await world.json('app unlink');
    expect(typed()).toBe('the other\n');

    expect(await world.json('app link --force')).toMatchObject({ isLinked: true, found: { path, isOurs: true } });
    await world.json('app link');
    expect(typed()).toContain(`Swarmdeck ${version}`);

    expect(await world.json('app unlink')).toMatchObject({ isLinked: false, found: { isOurs: false } });
    expect([typed(), existsSync(`${path}.before-swarmdeck`)]).toEqual(['the other\n', false]);
  },
);

test('a newer release is named, an older one is not, and a bad answer is an error', async ({ world }) => {
  using releases = await serveRelease(world, 'v99.1.0');
  expect(await world.json('app check-update')).toMatchObject({ version, newer: { version: '99.1.0' } });
  releases.latest.tag_name = 'v0.0.9';
  expect(await world.json('app check-update')).toEqual({ version, hasSource: true });
  releases.latest = { tag_name: 'v99.1.0', html_url: 'file:///etc/passwd' };
  expect(await world.error('app check-update')).toContain('html_url');
});
