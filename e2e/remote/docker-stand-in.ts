import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Ajv from 'ajv';
import type { ContainerCreateOptions } from 'dockerode';
import { parse } from 'yaml';
import type { World } from '../support/world';
import { ContainerProcess } from './container-processes';

type Answer = [status: number, body?: object | string];

/** Answers the part of the Docker Engine API that Swarmdeck uses, and runs a container's command as a process. */
export class DockerStandIn {
  readonly containers = new Map<string, { options: ContainerCreateOptions; process?: ContainerProcess }>();
  /** Where an exchange differed from the specification, if `DOCKER_API_SPEC` names its `swagger.yaml`. */
  readonly deviations: string[] = [];
  /** The making of a container waits for this. */
  onCreate?: () => Promise<void>;
  readonly #images = new Set<string>();
  readonly #spec = process.env.DOCKER_API_SPEC && parse(readFileSync(process.env.DOCKER_API_SPEC, 'utf8'));

  private constructor(private readonly world: World) {}

  /** Only the image `worker` can be pulled. */
  static async start(world: World): Promise<DockerStandIn> {
    const docker = new DockerStandIn(world);
    const socket = join(world.root, 'docker.sock');
    const server = createServer(async (request, response) => {
      const [status, body] = await docker.#exchange(request);
      response.writeHead(status).end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
    await once(server.listen(socket), 'listening');
    world.env.DOCKER_HOST = `unix://${socket}`;
    world.beforeDisposal.push(() => server.close());
    return docker;
  }

  async #exchange(request: IncomingMessage): Promise<Answer> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://docker');
    const id = pathname.match(/^\/containers\/(?!create$)([^/]+)/)?.[1];
    const path = id ? pathname.replace(id, '{id}') : pathname;
    const body = JSON.parse((await text(request)) || 'null');
    const answer = await this.#answer(`${request.method} ${path}`, id ?? searchParams.get('name'), searchParams, body);
    if (this.#spec) this.#check(`${request.method}`, path, searchParams, body, answer);
    return answer;
  }

  async #answer(route: string, name: string, query: URLSearchParams, body: ContainerCreateOptions): Promise<Answer> {
    if (route === 'GET /_ping') return [200, 'OK'];
    if (route === 'POST /images/create') {
      const image = query.get('fromImage');
      if (image !== 'worker:latest') return [404, { message: `pull access denied for ${image}` }];
      this.#images.add('worker');
      return [200, '{"status":"Downloaded newer image"}\n'];
    }
    if (route === 'POST /containers/create') {
      if (!this.#images.has(body.Image)) return [404, { message: `No such image: ${body.Image}` }];
      await this.onCreate?.();
      this.containers.set(name, { options: body });
      return [201, { Id: name, Warnings: [] }];
    }
    const container = this.containers.get(name);
    if (!container) return [404, { message: `No such container: ${name}` }];
    const { options, process: running } = container;
    switch (route) {
      case 'POST /containers/{id}/start': {
        if (options.HostConfig?.DeviceRequests)
          return [500, { message: 'could not select device driver "" with capabilities: [[gpu]]' }];
        const env = Object.fromEntries(options.Env.map((pair) => pair.split('=')));
        container.process = new ContainerProcess(this.world, name, options.Cmd, env);
        return [204];
      }
      case 'GET /containers/{id}/json': {
        const ExitCode = running?.exitCode;
        const State = { Running: ExitCode === undefined, Restarting: false, OOMKilled: false, ExitCode: ExitCode ?? 0 };
        return [200, { Id: name, State, RestartCount: 0 }];
      }
      case 'GET /containers/{id}/logs': {
        const line = running?.log.trim().split('\n').at(-1)?.slice(0, 100) ?? '';
        return [200, `\x02\0\0\0\0\0\0${String.fromCharCode(line.length)}${line}`];
      }
      case 'DELETE /containers/{id}':
        await running?.kill();
        this.containers.delete(name);
        return [204];
      default:
        return [404, { message: 'page not found' }];
    }
  }

  #check(method: string, path: string, query: URLSearchParams, body: unknown, [status, answer]: Answer): void {
    const operation = this.#spec.paths[path]?.[method.toLowerCase()];
    const parameters: { name: string; in: string; schema?: object }[] = operation?.parameters ?? [];
    const wrong = [
      ...(operation?.responses[status] ? [] : [`status ${status}`]),
      ...[...query.keys()].filter((key) => !parameters.some(({ name }) => name === key)).map((key) => `query ${key}`),
      ...(body ? this.#mismatches(parameters.find((one) => one.in === 'body')?.schema, body) : []),
      ...(typeof answer === 'object' ? this.#mismatches(operation?.responses[status]?.schema, answer) : []),
    ];
    this.deviations.push(...wrong.map((what) => `${method} ${path}: ${what}`));
  }

  /** Values of the wrong type, and fields that the specification does not name. */
  #mismatches(schema: object | undefined, value: unknown): string[] {
    if (!schema) return [];
    const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, logger: false });
    const whole = { ...schema, definitions: this.#spec.definitions };
    const unknown = this.#unknownFields(schema, value);
    return ajv.validate(whole, value) ? unknown : [ajv.errorsText(), ...unknown];
  }

  #unknownFields(schema: object, value: unknown): string[] {
    // biome-ignore lint/suspicious/noExplicitAny: it walks a JSON schema
    const partsOf = (one: any): any[] =>
      one.$ref ? partsOf(this.#spec.definitions[one.$ref.split('/').at(-1)]) : (one.allOf?.flatMap(partsOf) ?? [one]);
    const parts = partsOf(schema);
    if (Array.isArray(value)) return value.flatMap((item) => this.#unknownFields(parts[0].items, item));
    if (typeof value !== 'object' || !value || parts[0].additionalProperties) return [];
    const fields = Object.assign({}, ...parts.map(({ properties }) => properties));
    return Object.entries(value).flatMap(([key, field]) =>
      fields[key] ? this.#unknownFields(fields[key], field) : `field ${key}`,
    );
  }
}
