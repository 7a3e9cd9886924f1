import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { quote } from 'shlex';
import { expect } from 'vitest';
import { connectTo } from '../../src/wire/holder';
import { Team } from '../cli/team';
import { megabytesOf } from '../support/processes';
import { test } from '../support/vitest';

const GIGABYTE = 2 ** 30;

// The limits on tasks and running agents take minutes to reach, and are in `npm run bench -- limits`.
test.skipIf(process.platform === 'win32')(
  'input far over a limit is refused by name, without being taken into memory',
  async ({ world }) => {
    world.env.NODE_OPTIONS = '--max-old-space-size=96';
    const team = await Team.create(world, 'ann');
    const { pid } = await world.json('daemon status');
    const huge = (name: string): string => {
      const file = world.write(join(world.cwd, name), '');
      truncateSync(file, GIGABYTE);
      return file;
    };

    const endless = `yes | ${world.cli.map(quote).join(' ')} inbox send t leader`;
    await expect(promisify(execFile)('sh', ['-c', endless], { env: world.env })).rejects.toThrow('16 MB');
    expect(await world.error(['plan', 'submit', 't', 'ann', huge('plan.md')])).toMatch(/1 MB|16 MB/);
    expect(await world.error(['template', 'validate', huge('team.toml')])).toMatch(/1 MB|16 MB/);
    huge('../home/.clawteam/templates/huge.toml');
    expect(await world.error('launch huge')).toContain('1 MB');
    expect(await world.error('team set t max_agents 257')).toContain('256');

    const socket = await connectTo(world.dataDir, 'supervisor');
    socket.write(Buffer.alloc(8, 0xfe));
    await once(socket.resume(), 'close');

    expect(await world.json('daemon status')).toMatchObject({ pid });
    expect(megabytesOf(pid)).toBeLessThan(300);
    expect(await team.unread('leader')).toEqual([]);
  },
);
