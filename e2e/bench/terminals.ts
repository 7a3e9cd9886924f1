import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import which from 'which';
import { Client } from '../../src/core/protocol/client';
import type { PtyHostCommands } from '../../src/core/terminals/host-commands';
import { socketChannel } from '../../src/wire/socket-channel';
import { startDetached } from '../../src/wire/start-detached';
import { PROJECT_ROOT, World } from '../support/world';
import { type Benchmark, type Figure, median, milliseconds, percentile } from './support/figure';
import { CHATTER, FLOOD_KINDS, type FloodKind, writeFlood } from './support/flood';

/** The built pty-host, driven over its socket as the supervisor drives it. */
class Host {
  #count = 0;

  private constructor(
    readonly world: World,
    readonly client: Client<PtyHostCommands>,
  ) {}

  static async start(world: World): Promise<Host> {
    const dataDir = world.folder('host');
    const args = [join(PROJECT_ROOT, 'out/main/pty-host.cjs'), dataDir];
    return new Host(
      world,
      new Client(socketChannel(await startDetached(dataDir, 'pty-host', { file: process.execPath, args }))),
    );
  }

  /** Starts a program with a viewer, and gives its id and its end. */
  async watch([file, ...args]: string[], onOutput = (_text: string) => {}) {
    const id = `t${++this.#count}`;
    const { cwd, env, root } = this.world;
    const spawned = this.client.call('spawn', { id, file, args, cwd, env, interactive: true, saveTo: join(root, id) });
    const onEvent = (event: unknown) => (event instanceof Buffer ? onOutput(event.toString()) : undefined);
    const ended = this.client.call('attach', { id }, { onEvent });
    ended.catch(() => {});
    await spawned;
    return { id, ended };
  }

  /** Resolves once a viewer has been sent the text. */
  untilPrinted(command: string[], text: string): Promise<string> {
    return new Promise((resolve, reject) => {
      const started = this.watch(
        command,
        (output) => output.includes(text) && void started.then(({ id }) => resolve(id)),
      );
      started.catch(reject);
    });
  }
}

export const measure: Benchmark = async function* ({ quick }) {
  const world = new World();
  const host = await Host.start(world);
  try {
    yield await measureSpawn(host);
    for (const kind of FLOOD_KINDS) yield await measureFlood(host, kind, quick ? 1 : 5);
    yield await measureEcho(host, quick ? 50 : 300);
  } finally {
    await host.client.call('shutdown', {});
    await world.dispose();
  }
};

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measureSpawn(host: Host): Promise<Figure> {
  let ids: string[] = [];
  const start = () => host.untilPrinted(['sh', '-c', 'echo up; exec sleep 60'], 'up');
  const spawnMs = await timed(async () => {
    ids = await Promise.all(Array.from({ length: 64 }, start));
  });
  const killMs = await timed(() => Promise.all(ids.map((id) => host.client.call('kill', { id }))));
  return {
    name: '64 terminals started and printing',
    value: milliseconds(spawnMs),
    note: `killed in ${milliseconds(killMs)}`,
  };
}

async function measureFlood(host: Host, kind: FloodKind, samples: number): Promise<Figure> {
  const { world } = host;
  const file = writeFlood(world, kind);
  const tmux = which.sync('tmux', { nothrow: true });
  const onTmux = [
    '-S',
    join(world.root, 'tmux'),
    'new',
    '-d',
    '-x120',
    '-y32',
    `cat ${file}; tmux wait -S end`,
    ';',
    'wait',
    'end',
  ];
  const [ours, theirs]: number[][] = [[], []];
  for (let sample = 0; sample < samples; sample++) {
    ours.push(await timed(async () => (await host.watch(['cat', file])).ended));
    if (tmux) theirs.push(await timed(() => execFileSync(tmux, onTmux, { env: world.env })));
  }
  return {
    name: `23 MB of ${kind} to a viewer`,
    value: milliseconds(median(ours)),
    note: tmux ? `tmux, no viewer: ${milliseconds(median(theirs))}` : 'tmux is not installed',
    target: 'no slower than tmux',
    isMet: tmux ? median(ours) <= median(theirs) : undefined,
  };
}

async function measureEcho(host: Host, samples: number): Promise<Figure> {
  await Promise.all(Array.from({ length: 50 }, () => host.untilPrinted([process.execPath, '-e', CHATTER], 'fox')));
  let onEcho = () => {};
  const { id } = await host.watch(['cat'], (output) => output.includes('x') && onEcho());
  const times: number[] = [];
  for (let sample = 0; sample < samples; sample++) {
    const echoed = new Promise<void>((resolve) => {
      onEcho = resolve;
    });
    times.push(await timed(() => Promise.all([host.client.call('type', { id, keys: 'x' }), echoed])));
    await delay(10);
  }
  return {
    name: 'key to echo, 50 terminals at 100 lines/s',
    value: milliseconds(median(times)),
    note: `p99 ${milliseconds(percentile(times, 99))}, before painting`,
  };
}
