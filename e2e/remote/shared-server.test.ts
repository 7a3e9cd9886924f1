import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/vitest';

test.skipIf(process.platform === 'win32')(
  'people use a server from their own machines, under their names',
  async ({ world }) => {
    await world.json('team spawn-team t');
    const { url } = await world.json('machine listen --port 0');
    const server = world.start('server run');
    await expect.poll(() => world.json('daemon status')).toMatchObject({ pid: server.child.pid });

    const folder = world.folder('laptop');
    const ada = { env: { CLAWTEAM_DATA_DIR: folder, CLAWTEAM_AGENT_NAME: 'mallory' } };
    const { token } = await world.json('person add ada');
    const invitation = await world.json('machine invite');
    expect(await world.error(`server connect ${url}`, { ...ada, input: invitation.token })).toContain(
      'does not know this token',
    );
    const tokenFile = world.write(join(world.root, 'token'), `\uFEFF${token}\r\n\r\n`);
    expect(await world.json(`server connect ${url} --token-file ${tokenFile}`, ada)).toMatchObject({ name: 'ada' });
    expect(statSync(join(folder, 'server.json')).mode & 0o777).toBe(0o600);

    const { id } = await world.json('task create t Work', ada);
    await world.json(`task update t ${id} -s completed`, ada);
    await world.json('machine invite', ada);
    expect(await world.json('audit t --agent ada')).toMatchObject([
      { text: 'ran task create', taskId: id },
      { text: `ran task update ${id} completed` },
    ]);
    expect(world.read('machines/audit.jsonl')).toContain('"actor":"ada","text":"ran machine invite');

    const waiting = world.start('inbox watch t --agent leader', ada);
    await world.json('inbox send t leader hello');
    await expect.poll(waiting.stdout).toContain('hello');
    await world.json('person remove ada');
    expect((await waiting.done).stderr).toContain('does not know this token');

    expect((await server.stop('SIGTERM')).code).toBe(0);
    expect(await world.error('task list t', ada)).toContain('Cannot reach 127.0.0.1');
    expect(await world.error('daemon status', ada)).toContain('Cannot reach 127.0.0.1');
    expect(existsSync(join(folder, 'run'))).toBe(false);
    await world.json('server disconnect', ada);
    expect(await world.json('daemon status', ada)).toEqual({ running: false });
  },
);
