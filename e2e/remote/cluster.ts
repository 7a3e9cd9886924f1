import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import {
  BatchV1Api,
  CoreV1Api,
  KubeConfig,
  KubernetesObjectApi,
  loadAllYaml,
  type V1Pod,
} from '@kubernetes/client-node';
import which from 'which';
import { eventually } from '../support/fleet';
import { PROJECT_ROOT, type World } from '../support/world';
import { ContainerProcess } from './container-processes';

export const MISSING_PROGRAMS = ['etcd', 'kube-apiserver', 'kube-controller-manager'].filter(
  (program) => !which.sync(program, { nothrow: true }),
);
export const namespace = 'swarmdeck';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real control plane on loopback. In place of a kubelet, the commands of its pods are run as processes. */
export class Cluster {
  readonly processes = new Map<string, ContainerProcess>();
  readonly #folder: string;
  #port = 0;
  core!: CoreV1Api;
  batch!: BatchV1Api;

  private constructor(private readonly world: World) {
    this.#folder = world.folder('cluster');
  }

  /** The world's `KUBECONFIG` is then that of the service account in `deploy/rbac.yaml`. */
  static async start(world: World): Promise<Cluster> {
    const cluster = new Cluster(world);
    await cluster.#boot();
    return cluster;
  }

  async #boot(): Promise<void> {
    const [etcd, peers] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
    this.#port = await freePort();
    const token = randomUUID();
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const key = this.#write('key.pem', String(privateKey.export({ type: 'sec1', format: 'pem' })));
    this.#run('etcd', {
      'data-dir': 'etcd',
      'listen-client-urls': etcd,
      'advertise-client-urls': etcd,
      'listen-peer-urls': peers,
      'initial-advertise-peer-urls': peers,
      'initial-cluster': `default=${peers}`,
      'unsafe-no-fsync': true,
    });
    this.#run('kube-apiserver', {
      'etcd-servers': etcd,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      'secure-port': this.#port,
      'cert-dir': this.#folder,
      'authorization-mode': 'RBAC',
      'token-auth-file': this.#write('tokens.csv', `${token},admin,admin,system:masters\n`),
      'service-account-issuer': 'test',
      'service-account-key-file': key,
      'service-account-signing-key-file': key,
      'service-cluster-ip-range': '10.0.0.0/24',
    });
    const kubeconfig = this.#kubeconfig('admin', token);
    const config = new KubeConfig();
    config.loadFromFile(kubeconfig);
    [this.core, this.batch] = [config.makeApiClient(CoreV1Api), config.makeApiClient(BatchV1Api)];
    await eventually('the API server', () => this.core.readNamespace({ name: 'default' }).catch(() => undefined));
    this.#run('kube-controller-manager', {
      kubeconfig,
      controllers: 'job,serviceaccount',
      'leader-elect': false,
      'secure-port': 0,
    });

    const objects = KubernetesObjectApi.makeApiClient(config);
    for (const object of loadAllYaml(readFileSync(join(PROJECT_ROOT, 'deploy/rbac.yaml'), 'utf8')))
      await objects.create(object);
    const body = { spec: { audiences: [] } };
    const { status } = await this.core.createNamespacedServiceAccountToken({ namespace, name: 'swarmdeck', body });
    this.world.env.KUBECONFIG = this.#kubeconfig('swarmdeck', status.token);
    await eventually('the controllers', () =>
      this.core.readNamespacedServiceAccount({ namespace, name: 'default' }).catch(() => undefined),
    );

    let isRunning = true;
    const kubelet = (async () => {
      for (; isRunning; await delay(100)) await this.#runPods();
    })();
    this.world.beforeDisposal.push(() => {
      isRunning = false;
      return kubelet;
    });
  }

  async jobNames(): Promise<string[]> {
    const lists = [
      await this.batch.listNamespacedJob({ namespace }),
      await this.core.listNamespacedSecret({ namespace }),
    ];
    return [...new Set(lists.flatMap(({ items }) => items.map(({ metadata }) => metadata.name)))];
  }

  /** Only the image `worker` can be pulled, and no node has room for the image `huge`. */
  async #runPods(): Promise<void> {
    const jobs = (await this.batch.listNamespacedJob({ namespace })).items.map(({ metadata }) => metadata.name);
    for (const [job, running] of this.processes)
      if (!jobs.includes(job) && this.processes.delete(job)) await running.kill();
    for (const pod of (await this.core.listNamespacedPod({ namespace })).items) {
      const job = pod.metadata.labels['job-name'];
      if (!jobs.includes(job) || this.processes.has(job) || pod.status.containerStatuses) continue;
      const [{ image, args, envFrom }] = pod.spec.containers;
      if (image !== 'worker') {
        await this.#keepWaiting(pod);
        continue;
      }
      const secret = await this.core
        .readNamespacedSecret({ namespace, name: envFrom[0].secretRef.name })
        .catch(() => undefined);
      if (!secret) continue;
      const env = Object.fromEntries(Object.entries(secret.data).map(([key, value]) => [key, atob(value)]));
      this.processes.set(job, new ContainerProcess(this.world, job, args, env));
    }
  }

  async #keepWaiting(pod: V1Pod): Promise<void> {
    const [{ name, image }] = pod.spec.containers;
    const state = { waiting: { reason: 'ErrImagePull', message: `failed to pull image "${image}"` } };
    const unplaced = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message: 'Insufficient memory' };
    if (image === 'huge') pod.status.conditions = [unplaced];
    else pod.status.containerStatuses = [{ name, image, imageID: '', ready: false, restartCount: 0, state }];
    // On a conflict the next round tries again.
    await this.core.replaceNamespacedPodStatus({ namespace, name: pod.metadata.name, body: pod }).catch(() => {});
  }

  #kubeconfig(name: string, token: string): string {
    const cluster = {
      server: `https://127.0.0.1:${this.#port}`,
      'certificate-authority': join(this.#folder, 'apiserver.crt'),
    };
    return this.#write(`${name}.kubeconfig`, {
      ...{ apiVersion: 'v1', kind: 'Config', 'current-context': name },
      clusters: [{ name, cluster }],
      users: [{ name, user: { token } }],
      contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    });
  }

  #write(file: string, content: string | object): string {
    return this.world.write(join(this.#folder, file), content);
  }

  #run(program: string, flags: Record<string, unknown>): void {
    const log = openSync(join(this.#folder, `${program}.log`), 'w');
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(which.sync(program), args, {
      cwd: this.#folder,
      env: { HOME: this.#folder },
      stdio: ['ignore', log, log],
    });
    const exited = once(child, 'exit');
    this.world.beforeDisposal.push(() => {
      child.kill('SIGKILL');
      return exited;
    });
  }
}
