import { promisify } from 'node:util';
import Docker from 'dockerode';
import { Failure, messageOf } from '../../core/failure';
import { withoutControls } from '../../core/text';
import type { Container } from '../machines/ledger';
import { type Condition, type ContainerSpec, type Engine, MAX_RESTARTS, USER_ID } from './engine';

const LOG_LINES = 5;
/** Docker puts this many bytes before each piece of a log. */
const FRAME_HEADER_BYTES = 8;

const isMissing = (error: unknown): boolean => (error as { statusCode?: number }).statusCode === 404;
const reasonOf = (error: unknown): string =>
  (error as { json?: Error }).json?.message ??
  messageOf(error)
    .replace(/^\(HTTP code \d+\) .*? - /, '')
    .trim();

/** Left alone, dockerode sends each option twice, and the join token would be in the URL that a daemon logs. */
const request = (_query: object, _body: object): object => ({ _query, _body });

export async function findEngine({
  DOCKER_HOST: endpoint,
}: Record<string, string>): Promise<Pick<Container, 'endpoint'>> {
  await clientFor(endpoint)
    .ping()
    .catch((error) => {
      throw new Failure('failed', `Docker cannot be reached: ${reasonOf(error)}. Start it, or set DOCKER_HOST.`);
    });
  return { endpoint };
}

/** dockerode reads `DOCKER_HOST`, with its TLS and SSH variables, from this process. A socket can be the caller's own. */
function clientFor(endpoint: string | undefined): Docker {
  const socketPath = endpoint?.match(/^(?:unix|npipe):\/\/(.+)/)?.[1];
  if (socketPath) return new Docker({ socketPath, host: undefined, protocol: 'http' });
  if ((endpoint || undefined) === (process.env.DOCKER_HOST || undefined)) return new Docker();
  const advice = 'Run "clawteam daemon stop", and start it again with the one that you want.';
  throw new Failure('conflict', `Swarmdeck was started with another DOCKER_HOST than "${endpoint ?? ''}". ${advice}`);
}

export function dockerEngine(name: string, { endpoint, image }: Container): Engine {
  const docker = clientFor(endpoint);
  const container = docker.getContainer(name);

  async function pull(): Promise<void> {
    // With no tag, Docker would pull every one.
    const tagged = /:[^/]+$/.test(image) ? image : `${image}:latest`;
    const steps = await promisify(docker.modem.followProgress.bind(docker.modem))(
      await docker.createImage(request({ fromImage: tagged }, {})),
    );
    const failed = (steps as { error?: string }[]).find(({ error }) => error);
    if (failed) throw new Error(failed.error);
  }

  async function lastLog(): Promise<string> {
    const frames = await container.logs({ stdout: true, stderr: true, tail: LOG_LINES });
    const texts = [];
    for (let at = 0; at + FRAME_HEADER_BYTES <= frames.length;) {
      const start = at + FRAME_HEADER_BYTES;
      at = start + frames.readUInt32BE(at + 4);
      texts.push(frames.toString('utf8', start, at));
    }
    return withoutControls(texts.join('')).trim();
  }

  return {
    async start(spec, onProgress): Promise<void> {
      const create = (): Promise<unknown> =>
        docker.createContainer(request({ name }, { Image: image, ...optionsFor(spec) }));
      try {
        await create().catch(async (error) => {
          if (!isMissing(error)) throw error;
          onProgress(`Pulling ${image}`);
          await pull().catch((cause) => {
            throw new Failure('not-found', `The image ${image} is missing, and cannot be pulled: ${reasonOf(cause)}`);
          });
          await create();
        });
        await container.start();
      } catch (error) {
        throw error instanceof Failure
          ? error
          : new Failure('failed', `Docker refused the container: ${reasonOf(error)}`);
      }
    },

    async check(): Promise<Condition> {
      const found = await container.inspect().catch((error) => (isMissing(error) ? undefined : Promise.reject(error)));
      if (!found) return { state: 'ended', detail: 'It was removed.' };
      const { Running, Restarting, OOMKilled, ExitCode } = found.State;
      const hasEnded = !Running && !Restarting;
      if (!hasEnded && found.RestartCount === 0) return { state: 'alive' };
      const how = OOMKilled ? 'ran out of memory' : hasEnded ? `exited with code ${ExitCode}` : 'failed';
      return {
        state: hasEnded ? 'ended' : 'failing',
        detail: `Its worker ${how}. ${await lastLog().catch(() => '')}`.trim(),
      };
    },

    async remove(): Promise<void> {
      await container.remove({ force: true, v: true }).catch((error) => isMissing(error) || Promise.reject(error));
    },
  };
}

/** Whoever can reach Docker can read these, so the passed variables are left to the link. */
function optionsFor({ placement, command, labels, joinVariables }: ContainerSpec): Docker.ContainerCreateOptions {
  const { cpus, memory_gb, gpus } = placement;
  return {
    Cmd: command,
    Env: Object.entries(joinVariables).map((pair) => pair.join('=')),
    Labels: labels,
    User: `${USER_ID}:${USER_ID}`,
    HostConfig: {
      CapDrop: ['ALL'],
      SecurityOpt: ['no-new-privileges'],
      RestartPolicy: { Name: 'on-failure', MaximumRetryCount: MAX_RESTARTS },
      NanoCpus: cpus && Math.round(cpus * 1e9),
      Memory: memory_gb && Math.round(memory_gb * 2 ** 30),
      DeviceRequests: gpus ? [{ Count: gpus, Capabilities: [['gpu']] }] : undefined,
    },
  };
}
