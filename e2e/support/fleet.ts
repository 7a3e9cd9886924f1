import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Fleet, Machine } from '../../src/core/machines/machine';
import { processesIn } from './processes';
import type { Started, World } from './world';

const PATIENCE_MS = 30_000;

/** For the tests and the benchmarks alike, which have no `expect.poll` in common. */
export async function eventually<T>(what: string, attempt: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await delay(50)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function machineCalled(world: World, name: string): Promise<Machine | undefined> {
  return (await world.json<Fleet>('machine list')).machines.find((machine) => machine.name === name);
}

/** A cable between a worker and its supervisor on loopback, which a test can pull. */
export class Cable {
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer((socket) => this.#carry(socket)).unref();
  #isPulled = false;
  url = '';

  private constructor(private readonly port: number) {}

  static async to(url: string): Promise<Cable> {
    const cable = new Cable(Number(new URL(url).port));
    await once(cable.#server.listen(0, '127.0.0.1'), 'listening');
    cable.url = url.replace(/:\d+\//, `:${(cable.#server.address() as AddressInfo).port}/`);
    return cable;
  }

  pull(): void {
    this.#isPulled = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  plug(): void {
    this.#isPulled = false;
  }

  #carry(near: Socket): void {
    if (this.#isPulled) return void near.destroy();
    const far = connect(this.port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      this.#sockets.add(from);
      from
        .setNoDelay()
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  }
}

interface WorkerOptions {
  url: string;
  token: string;
  flags?: string[];
  /** What to start it through, such as `ip netns exec`. */
  prefix?: string[];
}

/** A `clawteam worker` with a HOME and a folder of its own, and none of the supervisor's. */
export class TestWorker {
  readonly root: string;
  process!: Started;

  constructor(
    private readonly world: World,
    readonly name: string,
    private readonly options: WorkerOptions,
  ) {
    this.root = world.folder(`machine-${name}`);
  }

  /** Has the supervisor listen on loopback, and gives what a worker needs to join. */
  static async invite(world: World): Promise<{ id: string; url: string; token: string }> {
    await world.json('machine listen --port 0');
    return world.json('machine invite');
  }

  async start(): Promise<this> {
    const { url, token, flags = [], prefix } = this.options;
    const env = {
      HOME: this.root,
      CLAWTEAM_DATA_DIR: join(this.root, 'data'),
      CLAWTEAM_JOIN_TOKEN: token,
      ON: this.name,
    };
    const args = ['worker', '--join', url, '--name', this.name, '--capacity', '8', ...flags];
    this.process = this.world.start(args, { env, cwd: this.root, prefix });
    this.world.beforeDisposal.push(() => this.powerOff());
    await this.reaches('ready');
    return this;
  }

  async reaches(state: Machine['state']): Promise<void> {
    await eventually(
      `${this.name} to be ${state}`,
      async () => (await machineCalled(this.world, this.name))?.state === state,
    );
  }

  /** Kills the worker, its pty-host and its agents at once. */
  powerOff(): Promise<void> {
    return killAllIn(this.root);
  }
}

/** The processes of a folder that the test made. */
export async function killAllIn(folder: string): Promise<void> {
  const kill = (signal: NodeJS.Signals): number => {
    const running = processesIn(folder);
    for (const { pid } of running) {
      try {
        process.kill(pid, signal);
      } catch {
        // It ended by itself just now.
      }
    }
    return running.length;
  };
  // Frozen first, so that none sees another end.
  kill('SIGSTOP');
  await eventually(`${folder} to be unused`, () => kill('SIGKILL') === 0);
}
