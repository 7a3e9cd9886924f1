import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { BatchV1Api, CoreV1Api, KubeConfig, type V1Job, type V1Pod } from '@kubernetes/client-node';
import { Failure, messageOf } from '../../core/failure';
import { userFolder } from '../../wire/data-dir';
import type { Container } from '../machines/ledger';
import { type Condition, type ContainerSpec, type Engine, MAX_RESTARTS, USER_ID } from './engine';

/** A pod that waits for one of these will wait for ever. */
const HOPELESS = /^(ErrImage|ImagePull|InvalidImageName|CreateContainer|RunContainerError|CrashLoopBackOff)/;
const KEEP_FINISHED_SECONDS = 3600;
/** Outlives a restart of the container, and with it the agent's work does. */
const DATA_FOLDER = '/swarmdeck';

const isMissing = (error: unknown): boolean => (error as { code?: unknown }).code === 404;
const unlessMissing = (error: unknown): undefined | Promise<never> =>
  isMissing(error) ? undefined : Promise.reject(refusal(error));

function refusal(error: unknown): Failure {
  const { body, cause = error } = error as { body?: unknown; cause?: unknown };
  if (typeof body !== 'string') return new Failure('failed', `Kubernetes cannot be reached: ${messageOf(cause)}`);
  return new Failure('failed', `Kubernetes refused: ${body.startsWith('{') ? JSON.parse(body).message : body}`);
}

/** The context is noted, so that a Job is still found after the person has switched to another. */
export async function findCluster(
  env: Record<string, string>,
  namespace: string | undefined,
): Promise<Pick<Container, 'endpoint' | 'context' | 'namespace'>> {
  const wanted = env.KUBECONFIG || join(dirname(userFolder(env)), '.kube', 'config');
  const endpoint = wanted.split(delimiter).filter(existsSync).join(delimiter) || undefined;
  if (!endpoint && (env.KUBECONFIG || !env.KUBERNETES_SERVICE_HOST))
    throw new Failure('not-found', `There is no kubeconfig at ${wanted}. Set KUBECONFIG to the cluster's.`);
  const config = loadConfig({ endpoint });
  const context = config.getCurrentContext();
  if (!config.getCurrentCluster()) throw new Failure('invalid', `${endpoint} has no current context with a cluster.`);
  const found = { endpoint, context, namespace: namespace ?? config.getContextObject(context)?.namespace ?? 'default' };
  const pods = config.makeApiClient(CoreV1Api);
  await pods
    .listNamespacedPod({ namespace: found.namespace, limit: 1 })
    .catch((error) => Promise.reject(refusal(error)));
  return found;
}

/** Never the client's own search, which ends at `localhost:8080`. With no file, this process runs in the cluster. */
function loadConfig({ endpoint, context }: Pick<Container, 'endpoint' | 'context'>): KubeConfig {
  const config = new KubeConfig();
  if (!endpoint) config.loadFromCluster();
  // As with kubectl, the first file that names something wins.
  for (const file of endpoint?.split(delimiter) ?? []) {
    const part = new KubeConfig();
    part.loadFromFile(file);
    config.loadFromOptions({
      clusters: [...config.clusters, ...part.clusters],
      users: [...config.users, ...part.users],
      contexts: [...config.contexts, ...part.contexts],
      currentContext: context ?? (config.currentContext || part.currentContext),
    });
  }
  return config;
}

export function kubernetesEngine(name: string, container: Container): Engine {
  const config = loadConfig(container);
  const [batch, core] = [config.makeApiClient(BatchV1Api), config.makeApiClient(CoreV1Api)];
  const { namespace = 'default' } = container;

  return {
    async start(spec): Promise<void> {
      try {
        const job = await batch.createNamespacedJob({ namespace, body: jobFor(name, spec) });
        // Owned by the Job, so that the cluster removes it even if we never can.
        const ownerReferences = [{ apiVersion: 'batch/v1', kind: 'Job', name, uid: job.metadata?.uid ?? '' }];
        const metadata = { name, labels: spec.labels, ownerReferences };
        const stringData = { ...spec.variables, ...spec.joinVariables };
        await core.createNamespacedSecret({ namespace, body: { metadata, stringData, immutable: true } });
      } catch (error) {
        throw refusal(error);
      }
    },

    async check(): Promise<Condition> {
      const [job, pods] = await Promise.all([
        batch.readNamespacedJob({ namespace, name }).catch(unlessMissing),
        core.listNamespacedPod({ namespace, labelSelector: `job-name=${name}` }).catch(unlessMissing),
      ]);
      if (!job) return { state: 'ended', detail: 'Its Job was deleted.' };
      const [pod] = pods?.items ?? [];
      const condition = pod && conditionOf(pod, name);
      const end = job.status?.conditions?.find(
        ({ type, status }) => /^(Failed|Complete)$/.test(type) && status === 'True',
      );
      if (end) return { state: 'ended', detail: condition?.detail ?? end.message ?? 'Its Job has ended.' };
      // A pod that replaces another has none of its work, and its invitation is spent.
      if (job.status?.failed) return { state: 'ended', detail: 'Its pod was evicted or deleted.' };
      if (condition) return condition;
      const fieldSelector = `involvedObject.name=${name},reason=FailedCreate`;
      const [event] = (await core.listNamespacedEvent({ namespace, fieldSelector }).catch(unlessMissing))?.items ?? [];
      return event
        ? { state: 'failing', detail: `The cluster refused its pod. ${event.message}` }
        : { state: 'alive', detail: 'Waiting for its pod' };
    },

    async remove(): Promise<void> {
      await batch.deleteNamespacedJob({ namespace, name, propagationPolicy: 'Background' }).catch(unlessMissing);
      await core.deleteNamespacedSecret({ namespace, name }).catch(unlessMissing);
    },
  };
}

function conditionOf({ status }: V1Pod, name: string): Condition {
  const { state, lastState } = status?.containerStatuses?.[0] ?? {};
  const crash = state?.terminated ?? lastState?.terminated;
  if (crash) {
    const detail = `Its worker ended with ${crash.reason}, code ${crash.exitCode}. ${crash.message ?? ''}`;
    return { state: 'failing', detail: detail.trim() };
  }
  const { reason, message } = state?.waiting ?? status?.conditions?.find((one) => one.status === 'False') ?? {};
  // Our own Secret comes a moment after the Job.
  const isHopeless = HOPELESS.test(reason ?? '') && !message?.includes(`secret "${name}"`);
  return { state: isHopeless ? 'failing' : 'alive', detail: reason && [reason, message].filter(Boolean).join(': ') };
}

/** It meets the `restricted` Pod Security Standard. */
function jobFor(name: string, { placement, command, labels }: ContainerSpec): V1Job {
  const { image, cpus, memory_gb, gpus, secrets = [] } = placement;
  const amounts = {
    ...(cpus && { cpu: `${Math.ceil(cpus * 1000)}m` }),
    ...(memory_gb && { memory: `${Math.ceil(memory_gb * 1024)}Mi` }),
    ...(gpus && { 'nvidia.com/gpu': String(gpus) }),
  };
  const worker = {
    name: 'worker',
    image,
    args: command,
    env: [{ name: 'CLAWTEAM_DATA_DIR', value: DATA_FOLDER }],
    envFrom: [...secrets, name].map((secret) => ({ secretRef: { name: secret } })),
    resources: { requests: amounts, limits: amounts },
    volumeMounts: [{ name: 'data', mountPath: DATA_FOLDER }],
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
    terminationMessagePolicy: 'FallbackToLogsOnError',
  };
  return {
    metadata: { name, labels },
    spec: {
      backoffLimit: MAX_RESTARTS,
      ttlSecondsAfterFinished: KEEP_FINISHED_SECONDS,
      template: {
        metadata: { labels },
        spec: {
          restartPolicy: 'OnFailure',
          automountServiceAccountToken: false,
          enableServiceLinks: false,
          securityContext: {
            runAsNonRoot: true,
            runAsUser: USER_ID,
            runAsGroup: USER_ID,
            fsGroup: USER_ID,
            seccompProfile: { type: 'RuntimeDefault' },
          },
          volumes: [{ name: 'data', emptyDir: {} }],
          containers: [worker],
        },
      },
    },
  };
}
