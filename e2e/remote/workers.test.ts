import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { Cable, machineCalled, TestWorker } from '../support/fleet';
import { test } from '../support/vitest';
import { awaitFile, RemoteTeam, shell, write } from './remote-team';

/** Reports one reply's usage as Claude Code does: by a hook that names its record. */
const FAKE_CLAUDE = String.raw`#!/bin/sh
echo '{"type":"assistant","message":{"id":"m","model":"x","usage":{"input_tokens":1000,"output_tokens":20}}}' > "$HOME/record.jsonl"
echo "{\"hook_event_name\":\"UserPromptSubmit\",\"session_id\":\"s\",\"transcript_path\":\"$HOME/record.jsonl\"}" | clawteam agent hook
echo "$@"
`;

describe.concurrent.skipIf(process.platform === 'win32')('an agent on a worker', () => {
  test('has the terminal, mail, set-up, merge queue and cost of a local one', async ({ world, expect }) => {
    const team = await RemoteTeam.create(world);
    const invitation = await TestWorker.invite(world);
    const worker = await new TestWorker(world, 'one', invitation).start();
    await world.json(['team', 'set', 't', 'setup', '["export READY=on-$ON"]']);
    const first = (await world.json('task create t First -o ann')).id;
    const second = (await world.json(`task create t Second -o bob --blocked-by ${first}`)).id;

    const ann = team.spawnArgs(
      'ann',
      [
        shell('echo "has $READY,$PASSED,$PRIVATE,$CLAWTEAM_JOIN_TOKEN."'),
        shell('env -u CLAWTEAM_TOKEN clawteam inbox send t human "by spool"'),
        shell('env -u CLAWTEAM_TOKEN -u CLAWTEAM_SPOOL clawteam agent stop t ann; clawteam worker'),
        { do: 'awaitMail', containing: 'begin' },
        { do: 'start' },
        write('a.txt', 'from ann\n'),
        { do: 'complete' },
        write('draft.txt'),
        { do: 'awaitLine' },
      ],
      '--placement worker --pass PASSED',
    );
    await world.json(ann, { env: { PASSED: 'yes', PRIVATE: 'no' } });
    await team.spawn('bob', [{ do: 'start' }, shell('cp a.txt b.txt'), { do: 'complete' }]);
    await team.reaches('ann', { state: 'idle', machine: 'one' });
    const screen = await team.screen('ann');
    expect(screen).toContain('has on-one,yes,,.');
    expect(screen).toContain('A worker can act only for the agents that run on it');
    expect(screen).toContain('not for agents');
    expect(await team.mailOf('human')).toEqual(['by spool']);

    await world.json('inbox send t ann begin');
    await team.taskReaches(second, 'completed');
    expect(team.git('show swarmdeck/t:b.txt')).toBe('from ann');
    await world.json('agent type t ann hello --enter');
    await team.shows('ann', 'You typed: hello');

    // An edit to the copy is not overwritten unseen.
    await expect.poll(() => existsSync(world.path('workspaces/t/ann/draft.txt'))).toBe(true);
    world.write('workspaces/t/ann/mine.txt', 'mine');
    await world.json('workspace checkpoint t ann');
    expect(team.git('show clawteam/t/ann:draft.txt')).toBe('work');
    expect(team.git(`show ${team.git('branch --list swarmdeck-kept/*')}:mine.txt`)).toBe('mine');

    // Not even with its real token does a worker speak for an agent that runs elsewhere.
    await team.spawn('dee', [shell('printf %s "$CLAWTEAM_TOKEN" > token')], '--placement local');
    await team.reaches('dee', { state: 'idle' });
    const env = { CLAWTEAM_DATA_DIR: join(worker.root, 'data/worker'), CLAWTEAM_TOKEN: team.copied('dee', 'token') };
    expect(await world.error('task list t', { env })).toContain('only for the agents that run on it');

    world.executable('claude', FAKE_CLAUDE);
    await world.json(`spawn -t t -n cy --repo ${team.repo} --placement worker --task Go pty claude`);
    await team.reaches('cy', { state: 'exited', exitCode: 0 });
    expect(await team.screen('cy')).toContain(`--plugin-dir=${worker.root}`);
    expect((await world.json('cost show t')).summary).toMatchObject({ totalInputTokens: 1000, totalOutputTokens: 20 });
    for (const file of ['machines/ledger.json', 'run/requests.jsonl', 'machines/audit.jsonl'])
      expect(world.read(file)).not.toContain(invitation.token);
  });

  test('is refused with the cause when no worker may or can take it', async ({ world, expect }) => {
    const team = await RemoteTeam.create(world);
    expect(await world.error('machine invite')).toContain('not listening');
    expect(await world.error(team.spawnArgs('ann', [], '--placement worker --no-workspace'))).toContain('only by git');
    const invitation = await TestWorker.invite(world);
    expect(await world.error(`demo --placement worker --repo ${team.repo}`)).toContain('none has joined');
    expect(await world.json('team discover')).toMatchObject([{ name: 't' }]);
    const [expired, revoked] = await Promise.all([
      world.json('machine invite --minutes 0.0001'),
      world.json('machine invite'),
    ]);
    await world.json(`machine revoke ${revoked.id}`);
    const attempt = async (name: string, url: string, token: string) =>
      (await world.run(['--data-dir', world.folder(name), 'worker', '--join', url], { input: `\uFEFF${token}\r\n` }))
        .stderr;
    const refusals = Promise.all([
      attempt('a', expired.url, expired.token),
      attempt('b', revoked.url, revoked.token),
      attempt('c', invitation.url.replace(/[\w-]{43}$/, 'x'.repeat(43)), invitation.token),
      attempt('d', 'http://127.0.0.1', invitation.token),
    ]);

    await new TestWorker(world, 'one', {
      ...invitation,
      flags: ['--capacity', '1', '--role', 'ann', '--role', 'bob'],
    }).start();
    expect(await world.error(`spawn -t t -n ann --repo ${team.repo} --placement worker pty absent`)).toContain(
      '"absent" was not found',
    );
    await team.spawn('ann');
    expect(await world.error(team.spawnArgs('bob'))).toContain('one is full, with 1 of 1');
    expect(await world.error(team.spawnArgs('cy'))).toContain('one takes only ann, bob');
    expect(await refusals).toEqual(
      [
        'has expired, was revoked',
        'has expired, was revoked',
        'certificate is not the one',
        'must read swarmdeck://',
      ].map((cause) => expect.stringContaining(cause)),
    );
    const { machines, failures } = await world.json('machine list');
    expect(machines).toMatchObject([{ name: 'one', agents: [{ team: 't', agent: 'ann' }] }]);
    expect(failures[0].cause).toContain('team t did not start. No worker can take cy');
  });

  test('loses nothing to a broken link, and cannot complete a task that was taken from it', async ({
    world,
    expect,
  }) => {
    const team = await RemoteTeam.create(world);
    const invitation = await TestWorker.invite(world);
    const cable = await Cable.to(invitation.url);
    await new TestWorker(world, 'one', { ...invitation, url: cable.url }).start();
    const go = join(world.root, 'go');
    const [kept, taken] = await Promise.all(
      ['ann', 'bob'].map(async (name) => (await world.json(`task create t Work -o ${name}`)).id),
    );
    for (const name of ['ann', 'bob']) {
      await team.spawn(name, [
        { do: 'start' },
        awaitFile(go),
        write(`${name}.txt`),
        shell(`touch ${go}-${name}`),
        { do: 'send', to: 'human', text: `${name} is done` },
        { do: 'complete' },
      ]);
      await team.shows(name, 'until');
    }
    const { pid } = await team.agent('ann');

    cable.pull();
    await team.reaches('ann', { state: 'unreachable' });
    world.write(go, '');
    await expect.poll(() => existsSync(`${go}-ann`) && existsSync(`${go}-bob`)).toBe(true);
    expect(await world.error('machine remove one')).toContain('cannot be fetched');
    await world.json(`task update t ${taken} -s pending -o cy --force`);
    await team.reaches('bob', { state: 'exited' });
    await team.spawn('cy', [{ do: 'start' }, write('cy.txt'), { do: 'complete' }], '--placement local');
    await team.taskReaches(taken, 'completed');

    // The next supervisor knows of the agents only from its records.
    process.kill((await world.json('daemon status')).pid, 'SIGKILL');
    await team.reaches('ann', { state: 'unreachable' });
    cable.plug();
    await team.taskReaches(kept, 'completed');
    await team.reaches('ann', { state: 'idle', pid });
    expect(team.git('ls-tree --name-only swarmdeck/t').split('\n')).toEqual(['README.md', 'ann.txt', 'cy.txt']);
    const late = team.git('branch --list swarmdeck-kept/t/bob-*');
    expect(team.git(`show ${late}:bob.txt`)).toBe('work');
    expect(await team.mailOf('human')).toEqual([expect.stringContaining(late), 'ann is done']);
  });

  test('outlives its worker process, and leaves with its work when the worker is drained, stopped or removed', async ({
    world,
    expect,
  }) => {
    const team = await RemoteTeam.create(world);
    const invitation = await TestWorker.invite(world);
    const one = await new TestWorker(world, 'one', invitation).start();
    // Each start adds the machine's name, and then it stays busy, so that only leaving fetches the file.
    world.executable(
      'agent',
      '#!/bin/sh\necho "$ON" >> trail.txt; cat trail.txt | xargs; while :; do echo; sleep 0.5; done',
    );
    await world.json(`spawn -t t -n ann --repo ${team.repo} --placement worker pty agent`);
    const { pid } = await team.agent('ann');
    await one.process.stop('SIGKILL');
    const two = await new TestWorker(world, 'two', invitation).start();
    await one.reaches('ready');
    await team.reaches('ann', { state: 'working', pid });

    await world.json('machine drain one');
    await world.json('agent restart t ann');
    await team.shows('ann', 'one two');
    expect(await machineCalled(world, 'one')).toMatchObject({ state: 'draining', agents: [] });
    expect((await two.process.stop('SIGTERM')).code).toBe(0);
    expect(team.copied('ann', 'trail.txt')).toBe('one\ntwo\n');

    await world.json('machine drain one --undo');
    await world.json('agent restart t ann');
    await team.shows('ann', 'one two one');
    await world.json('machine remove one');
    expect(team.copied('ann', 'trail.txt')).toBe('one\ntwo\none\n');
    expect(team.git('branch --list swarmdeck-kept/*')).toBe('');
    await expect
      .poll(() => readFileSync(join(one.root, 'data/worker/run/supervisor.log'), 'utf8'))
      .toContain('has been removed');
  });
});
