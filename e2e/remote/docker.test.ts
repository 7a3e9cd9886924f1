import { join } from 'node:path';
import { scriptedCommand } from '../support/scripted';
import { test } from '../support/vitest';
import { DockerStandIn } from './docker-stand-in';
import { RemoteTeam, shell, write } from './remote-team';

const IN_DOCKER = '--placement docker --image worker';
const onPosix = test.concurrent.skipIf(process.platform === 'win32');

onPosix('a role on demand has a container only while it has work', async ({ world, expect }) => {
  const docker = await DockerStandIn.start(world);
  const team = new RemoteTeam(world);
  const steps = [
    { do: 'start' },
    shell('echo "$KEY" > key.txt'),
    { do: 'awaitMail', containing: 'go' },
    { do: 'complete' },
  ] as const;
  const command = scriptedCommand(world, { agents: { coder: [...steps] } });
  const coder =
    'name = "coder"\nmax = 1\nidle = 0\nplacement = "Docker"\nimage = "worker"\ncpus = 1.5\nmemory_gb = 2\nvariables = ["KEY"]';
  const template = `[template]\ncommand = ${JSON.stringify(command)}\n[template.leader]\nname = "lead"\n[[template.agents]]\n${coder}`;
  world.write(join(world.home, '.clawteam/templates/boxed.toml'), template);
  await world.json('machine listen --port 0');
  await world.json(`launch boxed -t t --workspace --repo ${team.repo}`, { env: { KEY: 'sesame' } });
  expect(docker.containers.size).toBe(0);

  const { id } = await world.json('task create t Work -o coder');
  await team.taskReaches(id, 'in_progress');
  const [{ options }] = docker.containers.values();
  expect(options).toMatchObject({
    User: '1000:1000',
    Labels: { 'app.kubernetes.io/managed-by': 'swarmdeck', 'swarmdeck.dev/team': 't', 'swarmdeck.dev/agent': 'coder' },
    HostConfig: { NanoCpus: 1.5e9, Memory: 2 ** 31, CapDrop: ['ALL'] },
  });
  expect(JSON.stringify(options)).not.toContain('sesame');
  const [, token] = options.Env[0].split('=');
  const again = await world.run(['--data-dir', world.folder('other'), ...options.Cmd.slice(1)], { input: token });
  expect(again.stderr).toContain('has expired, was revoked');

  await world.json('inbox send t coder go');
  await team.reaches('coder', { state: 'exited', wasStopped: true });
  expect(team.git('show swarmdeck/t:key.txt')).toBe('sesame');
  expect([docker.containers.size, (await world.json('machine list')).machines]).toEqual([0, []]);
  expect(docker.deviations).toEqual([]);
});

onPosix(
  'failures are told with their cause, and no container outlives its agent or a crash',
  async ({ world, expect }) => {
    const docker = await DockerStandIn.start(world);
    const team = await RemoteTeam.create(world);
    const failureOf = (flags: string, env = {}) => world.error(team.spawnArgs('ann', [], flags), { env });
    expect(await failureOf(IN_DOCKER)).toContain('not listening');
    await world.json('machine listen --port 0');
    expect(await failureOf('--placement docker')).toContain('needs an image');
    expect(await failureOf(`${IN_DOCKER} --pass ABSENT`)).toContain('ABSENT is to be passed on');
    expect(await failureOf(IN_DOCKER, { DOCKER_HOST: `unix://${world.root}/absent.sock` })).toContain(
      'Docker cannot be reached',
    );
    expect(await failureOf('--placement docker --image absent')).toContain(
      'The image absent is missing, and cannot be pulled: pull access denied',
    );
    expect(await failureOf(`${IN_DOCKER} --container-gpus 1`)).toContain('could not select device driver');
    expect(docker.containers.size).toBe(0);

    docker.onCreate = () => world.json('team stop t');
    expect(await failureOf(IN_DOCKER)).toContain('was called off');
    expect(docker.containers.size).toBe(0);

    // A slow start holds up no other agent, and counts against the team's limit.
    let refusal = '';
    docker.onCreate = async () => {
      docker.onCreate = undefined;
      await team.spawn('cy', [], '--placement local');
      await world.json('team set t max_agents 2');
      refusal = await world.error(team.spawnArgs('dee', [], '--placement local'));
      await world.json('agent stop t cy');
    };
    await team.spawn('ann', [write('ann.txt')], IN_DOCKER);
    expect(refusal).toContain('may run 2 agents');
    await team.spawn('bob', [write('bob.txt'), { do: 'sleep', ms: 600_000 }], IN_DOCKER);
    await team.shows('bob', 'Wrote bob.txt');
    await expect.poll(() => team.copied('ann', 'ann.txt')).toBe('work\n');
    process.kill((await world.json('daemon status')).pid, 'SIGKILL');
    await [...docker.containers.values()][0].process?.kill();

    // Nobody calls: the pty-host brings a supervisor back for the agents on other machines.
    await expect.poll(() => docker.containers.size).toBe(1);
    await team.reaches('ann', { state: 'exited' });
    expect((await world.json('machine list')).failures[0].cause).toMatch(
      /container of ann .* exited with code 137\. \w+/,
    );
    await team.reaches('bob', { state: 'working' });
    await world.json('agent stop t bob');
    expect([team.copied('bob', 'bob.txt'), docker.containers.size]).toEqual(['work\n', 0]);
    expect(docker.deviations).toEqual([]);
  },
);
