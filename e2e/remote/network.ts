import { execFileSync } from 'node:child_process';
import { Cable } from '../support/fleet';
import type { World } from '../support/world';

/** A supervisor's machine and two workers' machines, of which the first can be cut off. */
export interface Network {
  /** What the supervisor listens on. */
  host: string;
  /** By worker: what its command is started through. */
  prefixes: string[][];
  /** The address as a worker has to dial it. */
  urlFor(worker: number, url: string): Promise<string>;
  cut(): void;
  mend(): void;
}

export function onLoopback(): Network {
  let cable: Cable;
  return {
    host: '127.0.0.1',
    prefixes: [[], []],
    async urlFor(worker, url) {
      if (worker > 0) return url;
      cable = await Cable.to(url);
      return cable.url;
    },
    cut: () => cable.pull(),
    mend: () => cable.plug(),
  };
}

/** Three new network namespaces, joined by veth pairs and to nothing else. A cut drops packets without a word. */
export function inNamespaces(world: World): Network {
  const ip = (line: string) => execFileSync('ip', line.split(' '));
  const [hub, ...spokes] = ['hub', 'a', 'b'].map((part) => `swarmdeck-${process.pid}-${part}`);
  for (const name of [hub, ...spokes]) {
    ip(`netns add ${name}`);
    world.beforeDisposal.push(() => ip(`netns delete ${name}`));
  }
  ip(`-n ${hub} link add switch type bridge`);
  ip(`-n ${hub} address add 10.9.0.1/24 dev switch`);
  ip(`-n ${hub} link set switch up`);
  ip(`-n ${hub} link set lo up`);
  for (const [index, spoke] of spokes.entries()) {
    ip(`-n ${hub} link add port${index} type veth peer name wire netns ${spoke}`);
    ip(`-n ${hub} link set port${index} master switch up`);
    ip(`-n ${spoke} address add 10.9.0.${index + 2}/24 dev wire`);
    ip(`-n ${spoke} link set wire up`);
  }
  const enter = (name: string) => ['ip', 'netns', 'exec', name];
  const ipFolder = execFileSync('sh', ['-c', 'dirname "$(command -v ip)"'], { encoding: 'utf8' }).trim();
  world.env.PATH += `:${ipFolder}`;
  world.start('server run', { prefix: enter(hub) });
  return {
    host: '10.9.0.1',
    prefixes: spokes.map(enter),
    urlFor: async (_worker, url) => url,
    cut: () => ip(`-n ${hub} link set port0 nomaster`),
    mend: () => ip(`-n ${hub} link set port0 master switch`),
  };
}
