import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Agent } from '../../src/core/agents/agent';
import type { Commands } from '../../src/core/commands';
import { Client } from '../../src/core/protocol/client';
import { connectTo } from '../../src/wire/holder';
import { socketChannel } from '../../src/wire/socket-channel';
import { TestWorker } from '../support/fleet';
import { megabytesOf } from '../support/processes';
import { scriptedCommand } from '../support/scripted';
import { World } from '../support/world';
import { type Benchmark, type Figure, median, milliseconds, percentile } from './support/figure';

const WORKERS = 4;
const PATIENCE_MS = 15 * 60_000;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

async function until(isDone: () => Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !(await isDone()); await delay(250))
    if (Date.now() > deadline) throw new Error('The agents did not get there in time.');
}

/** From a key sent to the supervisor until its echo is back, for a local and a remote terminal in turn. */
async function* measureEcho(client: Client<Commands>, label: string, count: number): AsyncGenerator<Figure> {
  const end = new AbortController();
  const terminals = ['local', 'worker'].map((name) => ({ name, samples: [] as number[], onOutput: () => {} }));
  for (const terminal of terminals) {
    const onEvent = () => terminal.onOutput();
    client.call('agent.attach', { team: 'echo', name: terminal.name }, { signal: end.signal, onEvent }).catch(() => {});
  }
  await delay(500);
  for (let round = 0; round < count; round++) {
    for (const terminal of terminals) {
      const start = performance.now();
      await new Promise<void>((resolve, reject) => {
        terminal.onOutput = resolve;
        client.call('agent.type', { team: 'echo', name: terminal.name, keys: 'x' }).catch(reject);
      });
      terminal.samples.push(performance.now() - start);
      await delay(10);
    }
  }
  end.abort();
  const [local, remote] = terminals.map(({ samples }) => samples);
  const both = (percent: number) => [local, remote].map((one) => percentile(one, percent).toFixed(1)).join(' and ');
  yield {
    name: `Echo time added by the link, ${label}`,
    value: milliseconds(median(remote) - median(local)),
    note: `local and remote: median ${both(50)} ms, p99 ${both(99)} ms; TLS on loopback`,
  };
}

export const measure: Benchmark = async function* ({ quick }) {
  const count = quick ? 16 : 128;
  const world = new World();
  try {
    const repo = world.repo();
    const invitation = { ...(await TestWorker.invite(world)), flags: ['--capacity', String(count / WORKERS + 1)] };
    const workers = await Promise.all(
      Array.from({ length: WORKERS }, (_, n) => new TestWorker(world, `w${n}`, invitation).start()),
    );
    const client = new Client<Commands>(socketChannel(await connectTo(world.dataDir, 'supervisor')));
    for (const place of ['local', 'worker'])
      await world.json(`spawn -t echo -n ${place} --placement ${place} --repo ${repo} pty cat`);
    yield* measureEcho(client, 'alone', quick ? 50 : 300);

    const steps = [
      { do: 'start' },
      { do: 'write', file: '{agent}.txt', text: '{agent}\n' },
      { do: 'complete' },
    ] as const;
    const command = scriptedCommand(world, { agents: { '*': [...steps] } });
    const names = Array.from({ length: count }, (_, n) => `a${n}`);
    const roles = names.map(
      (name, n) => `${n === 0 ? '[template.leader]' : '[[template.agents]]'}\nname = "${name}"\n`,
    );
    const template = `[template]\ncommand = ${JSON.stringify(command)}\nmax_agents = ${count}\n${roles.join('')}`;
    world.write(join(world.home, '.clawteam/templates/many.toml'), template);
    const agents = (): Promise<Agent[]> => client.call('agent.list', { team: 't' });
    const allIdle = async () => (await agents()).every(({ state }) => state === 'idle');

    let start = performance.now();
    await world.json(`launch many -t t --workspace --repo ${repo} --placement worker`);
    await until(allIdle);
    const placed = await agents();
    const spread = workers.map(({ name }) => placed.filter(({ machine }) => machine === name).length);
    const onOne = 'all on this machine';
    yield {
      name: `Launch ${count} agents on ${WORKERS} workers`,
      value: seconds(performance.now() - start),
      note: `until all are idle; ${spread.join(' + ')}, ${onOne}`,
    };

    start = performance.now();
    for (const owner of names) await client.call('task.create', { team: 't', subject: 'Work', owner });
    await until(async () => (await client.call('task.list', { team: 't', status: 'completed' })).length === count);
    const elapsed = performance.now() - start;
    const files = world.git('ls-tree --name-only swarmdeck/t', repo).split('\n');
    if (files.length !== count + 1) throw new Error(`The team branch has ${files.length} files.`);
    yield { name: `${count} tasks done, fetched and merged`, value: seconds(elapsed), note: onOne };

    await until(allIdle);
    await delay(quick ? 1000 : 10_000);
    yield* measureEcho(client, `${count} agents`, quick ? 50 : 300);
    const memory = (pid: number) => `${megabytesOf(pid).toFixed(0)} MB`;
    const { pid } = await client.call('daemon.status', {});
    yield {
      name: 'Memory of the supervisor',
      value: memory(pid),
      note: `a worker: ${memory(workers[0].process.child.pid)}`,
    };
    await world.json('team stop t');
    client.close();
  } finally {
    await world.dispose();
  }
};
