import { expect } from 'vitest';
import { test } from '../support/vitest';
import { Cluster, MISSING_PROGRAMS, namespace } from './cluster';
import { RemoteTeam, shell, write } from './remote-team';

const IN_A_JOB = '--placement kubernetes --image worker';

test('agents run as Jobs under the shipped RBAC, and none is left behind', { timeout: 120_000 }, async ({
  world,
  skip,
}) => {
  skip(
    MISSING_PROGRAMS.length > 0,
    `Not on the PATH: ${MISSING_PROGRAMS.join(', ')}. conda-forge has kubernetes-server and etcd.`,
  );
  const cluster = await Cluster.start(world);
  const team = await RemoteTeam.create(world);
  await world.json('machine listen --port 0');
  const { id } = await world.json('task create t Work -o Ann_1');
  const steps = [{ do: 'start' }, shell('echo "$KEY" > key.txt'), { do: 'complete' }] as const;
  const flags = `${IN_A_JOB} --cpus 0.5 --memory-gb 2 --container-gpus 1 --pass KEY`;
  await world.json(team.spawnArgs('Ann_1', [...steps], flags), { env: { KEY: 'sesame' } });
  await team.taskReaches(id, 'completed');
  expect(team.git('show swarmdeck/t:key.txt')).toBe('sesame');

  // The namespace admits only pods that meet the restricted standard.
  const [pod] = (await cluster.core.listNamespacedPod({ namespace, labelSelector: 'swarmdeck.dev/agent=ann-1' })).items;
  const [secret] = (await cluster.core.listNamespacedSecret({ namespace })).items;
  expect(pod.spec.containers[0].resources.limits).toEqual({ cpu: '500m', memory: '2Gi', 'nvidia.com/gpu': '1' });
  expect([atob(secret.data.KEY), secret.metadata.ownerReferences[0].kind]).toEqual(['sesame', 'Job']);
  for (const value of Object.values(secret.data)) expect(JSON.stringify(pod)).not.toContain(atob(value));

  const failureOf = (more: string, env = {}) => world.error(team.spawnArgs('cy', [], `${IN_A_JOB} ${more}`), { env });
  expect(await failureOf('--image absent')).toContain('ErrImagePull: failed to pull image "absent"');
  expect(await failureOf('--namespace default')).toMatch(/refused: pods is forbidden.*in the namespace "default"/);
  expect(await failureOf('--cpus 1', { KUBECONFIG: `${world.root}/absent` })).toContain('There is no kubeconfig');
  const limits = [{ type: 'Container', max: { cpu: '2' } }];
  await cluster.core.createNamespacedLimitRange({ namespace, body: { metadata: { name: 'small' }, spec: { limits } } });
  expect(await failureOf('--cpus 64')).toMatch(/refused its pod.*maximum cpu usage per Container is 2/);
  expect(await cluster.jobNames()).toEqual([secret.metadata.name]);

  await team.spawn('bob', [write('bob.txt'), { do: 'sleep', ms: 600_000 }], IN_A_JOB);
  await team.shows('bob', 'Wrote bob.txt');
  const pending = async () => (await world.json('machine list')).machines.find(({ image }) => image === 'huge');
  const waiting = { state: 'starting', detail: 'Unschedulable: Insufficient memory' };
  const calledOff = failureOf('--image huge');
  await expect.poll(pending).toMatchObject(waiting);
  await world.json(`machine remove ${(await pending()).name}`);
  expect(await calledOff).toContain('was called off');

  // The supervisor dies with one Job running, one still starting, and one that is about to be deleted.
  const cutShort = failureOf('--image huge');
  await expect.poll(pending).toMatchObject(waiting);
  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  await cluster.batch.deleteNamespacedJob({ namespace, name: secret.metadata.name, propagationPolicy: 'Background' });
  expect(await cutShort).toContain('ended in the middle');
  await team.reaches('Ann_1', { state: 'exited' });
  await team.reaches('bob', { state: 'working' });
  await world.json('agent stop t bob');
  expect(team.copied('bob', 'bob.txt')).toBe('work\n');
  await expect.poll(() => cluster.jobNames()).toEqual([]);
  expect((await world.json('machine list')).failures[0].cause).toContain('Its Job was deleted');
});
