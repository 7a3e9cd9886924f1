import { execFileSync } from 'node:child_process';
import { split } from 'shlex';
import { ELECTRON_START_FLAG } from '../../src/supervisor/installation/launcher-script';
import { CLI, World } from '../support/world';
import { OPERATIONS, TEAM, timeWakeUp } from './support/cli-operations';
import { Contender, interleave } from './support/contender';
import { type Benchmark, type Figure, milliseconds } from './support/figure';
import { seedTeam, type TeamSize } from './support/seed';

const MAX_TIMES_BARE_NODE = 1.5;
const MAX_WAKE_UP_MS = 25;
const SMALL_SPEED_UP = 5;
const ELECTRON_SPEED_UP = 2;
const LARGE_SPEED_UPS: Partial<Record<string, number>> = {
  'task create': 10,
  'task complete': 10,
  'task list, JSON': 6,
  'task list, table': 30,
  'board show': 10,
};

const SMALL = { tasks: 25, messages: 25 };
const LARGE = { tasks: 10_000, messages: 50_000 };
const QUICK_LARGE = { tasks: 1000, messages: 2000 };

interface Field {
  ours: Contender;
  peer?: Contender;
}

/** The latency of `clawteam` calls, each from the start of its process to the end of its output. */
export const measure: Benchmark = async function* ({ peer, quick }) {
  yield* withField(peer, SMALL, async function* (field) {
    const samples = quick ? 5 : 21;
    yield* measureSmallTeam(field, samples);
    // Electron's own start varies by more than all that a call adds to it.
    yield await measureOnElectron(field, 3 * samples);
    yield await measureWakeUp(field, quick ? 3 : 9);
  });
  const size = quick ? QUICK_LARGE : LARGE;
  yield* withField(peer, size, (field) => measureLargeTeam(field, size, quick ? 3 : 21));
};

async function* withField(
  peerCommand: string | undefined,
  size: TeamSize,
  body: (field: Field) => AsyncGenerator<Figure>,
): AsyncGenerator<Figure> {
  const ours = new Contender([process.execPath, CLI], new World());
  const peer = peerCommand ? new Contender(split(peerCommand), new World()) : undefined;
  const contenders = peer ? [ours, peer] : [ours];
  try {
    for (const { world } of contenders) seedTeam(world, TEAM, size);
    // Or the first calls that sync a file would wait for the seeded ones to reach the disk too.
    if (process.platform !== 'win32') execFileSync('sync');
    const first = await ours.run(['--json', 'board', 'show', TEAM]);
    yield { name: `first call starts the supervisor, ${count(size)}`, value: milliseconds(first.ms) };
    await peer?.run(['--json', 'board', 'show', TEAM]);
    yield* body({ ours, peer });
  } finally {
    for (const { world } of contenders) await world.dispose();
  }
}

const count = ({ tasks }: TeamSize): string => `${tasks.toLocaleString('en')} tasks`;

async function* measureSmallTeam({ ours, peer }: Field, samples: number): AsyncGenerator<Figure> {
  const bareNode = new Contender([process.execPath], ours.world);
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    const timeOf = (contender: Contender) => (sample: number) => operation(contender, { ...SMALL, sample, samples });
    const medians = await interleave(samples, {
      ours: timeOf(ours),
      peer: peer && timeOf(peer),
      node: async () => (await bareNode.run(['-e', '0'])).ms,
    });
    const { ours: ms = Number.NaN, node = Number.NaN } = medians;
    const figure = againstPeer(`${name}, ${count(SMALL)}`, medians, SMALL_SPEED_UP);
    yield {
      ...figure,
      note: [`${(ms / node).toFixed(2)}× of node -e 0 (${milliseconds(node)})`, figure.note].filter(Boolean).join('; '),
      target: `${MAX_TIMES_BARE_NODE}× of node -e 0; ${figure.target}`,
      isMet: ms <= node * MAX_TIMES_BARE_NODE && figure.isMet !== false,
    };
  }
}

async function* measureLargeTeam({ ours, peer }: Field, size: TeamSize, samples: number): AsyncGenerator<Figure> {
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    const timeOf = (contender: Contender) => (sample: number) => operation(contender, { ...size, sample, samples });
    const medians = await interleave(samples, { ours: timeOf(ours), peer: peer && timeOf(peer) });
    yield againstPeer(`${name}, ${count(size)}`, medians, size === LARGE ? LARGE_SPEED_UPS[name] : undefined);
  }
}

/** What an agent's calls cost on a machine that has the app and no Node. */
async function measureOnElectron({ ours, peer }: Field, samples: number): Promise<Figure> {
  const name = `task stats on Electron as Node, ${count(SMALL)}`;
  const binary = process.env.ELECTRON_EXEC_PATH;
  if (!binary) return { name, value: 'skipped', note: 'ELECTRON_EXEC_PATH is not set' };
  const asNode = { ELECTRON_RUN_AS_NODE: '1' };
  const electron = new Contender([binary, ELECTRON_START_FLAG, CLI], ours.world, asNode);
  const bareElectron = new Contender([binary], ours.world, asNode);
  const timeOf = (contender: Contender) => async () => (await contender.run(['--json', 'task', 'stats', TEAM])).ms;
  const medians = await interleave(samples, {
    ours: timeOf(electron),
    peer: peer && timeOf(peer),
    bare: async () => (await bareElectron.run(['-e', '0'])).ms,
  });
  const figure = againstPeer(name, medians, ELECTRON_SPEED_UP);
  return {
    ...figure,
    note: [`electron -e 0 takes ${milliseconds(medians.bare ?? Number.NaN)}`, figure.note].filter(Boolean).join('; '),
  };
}

async function measureWakeUp({ ours, peer }: Field, samples: number): Promise<Figure> {
  const timeOf = (contender: Contender) => (sample: number) => timeWakeUp(contender, sample);
  const { ours: ms = Number.NaN, peer: peerMs } = await interleave(samples, {
    ours: timeOf(ours),
    peer: peer && timeOf(peer),
  });
  return {
    name: 'task wait wakes',
    value: milliseconds(ms),
    note: peerMs === undefined ? '' : `peer ${milliseconds(peerMs)}`,
    target: `${MAX_WAKE_UP_MS} ms`,
    isMet: ms <= MAX_WAKE_UP_MS,
  };
}

function againstPeer(name: string, medians: { ours?: number; peer?: number }, speedUp: number | undefined): Figure {
  const { ours = Number.NaN, peer } = medians;
  const figure = { name, value: milliseconds(ours), target: speedUp ? `${speedUp}× faster than the peer` : undefined };
  if (peer === undefined) return figure;
  const note = `${(peer / ours).toFixed(1)}× faster (${milliseconds(peer)})`;
  return { ...figure, note, isMet: speedUp ? peer / ours >= speedUp : undefined };
}
