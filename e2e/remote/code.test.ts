import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, vi } from 'vitest';
import { TestWorker } from '../support/fleet';
import { test } from '../support/vitest';
import { RemoteTeam, shell, write } from './remote-team';

describe.concurrent.skipIf(process.platform === 'win32')('code on a worker', () => {
  test('takes no private file along, whatever either side ignores', async ({ world, expect }) => {
    const team = await RemoteTeam.create(world);
    const files = { '.gitignore': '.env', '.worktreeinclude': '.env', '.env': 'sesame', '.git/info/exclude': '*.log' };
    for (const [file, text] of Object.entries(files)) world.write(join(team.repo, file), text);
    team.git('add --all');
    team.git('commit -m Ignore');
    await new TestWorker(world, 'one', await TestWorker.invite(world)).start();

    world.executable(
      'agent',
      '#!/bin/sh\nrm -f .gitignore; touch a.log; echo "has $(LC_ALL=C ls -A | xargs)."; exec cat',
    );
    for (let start = 0; start < 2; start++) {
      await world.json(`spawn -t t -n ann --repo ${team.repo} --placement worker pty agent`);
      await team.shows('ann', 'a.log.');
      expect(await team.screen('ann')).toContain('has .git .worktreeinclude README.md a.log.');
      await world.json('agent stop t ann');
    }
    await world.json('agent restart t ann');
    await world.json('workspace checkpoint t ann');

    expect(team.git('branch --list swarmdeck-kept/*')).toBe('');
    const [notice] = await team.mailOf('human');
    expect(readFileSync(join(notice.match(/moved to (.*)\.$/)[1], '.env'), 'utf8')).toBe('sesame');
  });

  test('is there for a reviewer that starts late, and for an author whose work conflicts', async ({
    world,
    expect,
  }) => {
    const team = await RemoteTeam.create(world);
    const invitation = await TestWorker.invite(world);
    await Promise.all([
      new TestWorker(world, 'one', { ...invitation, flags: ['--role', 'ann'] }).start(),
      new TestWorker(world, 'two', { ...invitation, flags: ['--role', 'bob', '--role', 'rex'] }).start(),
    ]);
    world.executable('adviser', '#!/bin/sh\ncat request.md; echo; echo VERDICT: approve');
    await world.json('team add-member t rex');
    await world.json('team set t review rex');
    const [first, second] = await Promise.all(
      ['ann', 'bob'].map(async (name) => (await world.json(`task create t Work -o ${name}`)).id),
    );
    const handIn = `clawteam task update t ${second} -s completed || git merge swarmdeck/t`;
    await team.spawn('bob', [
      { do: 'start' },
      write('a.txt', 'bob'),
      { do: 'awaitMail', containing: 'go' },
      shell(handIn),
    ]);
    await team.spawn('ann', [{ do: 'start' }, write('a.txt', 'from ann'), { do: 'complete' }]);
    await vi.waitFor(async () => expect(await team.mailOf('rex')).toHaveLength(1), { timeout: 20_000 });

    const review = `eval "$(clawteam inbox peek t | grep -oE 'git diff [0-9a-f]+ [0-9a-f]+')" | cat`;
    await team.spawn('rex', [shell(review)]);
    await team.shows('rex', '+from ann');
    const [{ id }] = await world.json('approval list t');
    expect((await world.json(`approval opinion t ${id} --from adviser`)).text).toContain('+from ann');
    await world.json(`approval answer t ${id} --approve`);
    await team.taskReaches(first, 'completed');

    await world.json('team set t review none');
    await world.json('inbox send t bob go');
    await team.shows('bob', 'CONFLICT (add/add)');
  });
});
