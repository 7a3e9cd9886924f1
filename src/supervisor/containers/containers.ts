import { setTimeout as delay } from 'node:timers/promises';
import { Failure, messageOf } from '../../core/failure';
import { randomHex } from '../../core/ids';
import { JOIN_TOKEN_VARIABLE } from '../../core/machines/commands';
import type { RemotePlacement } from '../../core/machines/placement';
import type { Ingredients } from '../agents/starter';
import type { Features } from '../features';
import { hashToken } from '../identity/token';
import type { Container } from '../machines/ledger';
import type { Engine } from './engine';

/** Long enough for a cluster to add a node and pull an image. */
const START_MINUTES = 10;
const STARTING_CHECK_SECONDS = 0.5;
const UNREACHABLE_CHECK_MS = 3000;

interface Order {
  team: string;
  agent: string;
  placement: RemotePlacement;
  ingredients: Pick<Ingredients, 'base' | 'passed'>;
  signal: AbortSignal;
}

/** Makes a worker for one agent, in a container. Each is in the ledger before it exists, so a crash loses none. */
export class Containers {
  /** By name, what a container is waiting for. */
  readonly details = new Map<string, string>();
  readonly #watched = new Set<string>();

  constructor(private readonly needs: Pick<Features, 'machines' | 'remoteTerminals'>) {
    const { machines } = needs;
    machines.workerWent.on((name) => void this.#watch(name));
    machines.opened.on(() => {
      for (const { name } of machines.ledger.entries.workers) void this.#watch(name);
    });
  }

  /** Gives its name once its worker has joined. `onNamed` is told that name before anything is made. */
  async start(
    { team, agent, placement, ingredients, signal }: Order,
    onNamed: (name: string) => void,
  ): Promise<string> {
    const { machines } = this.needs;
    const { url } = machines.checkIsListening();
    const name = `swarmdeck-${slug(agent, 30)}-${randomHex(8)}`;
    const invitation = randomHex(48);
    const container = await locate(placement, ingredients.base);
    onNamed(name);
    const entry = { name, invitationHash: hashToken(invitation), roles: [], capacity: 1, berths: [], container };
    await machines.ledger.update(({ workers }) => ({ workers: [...workers, entry] }));

    const engine = await engineFor(name, container);
    const spec = {
      placement,
      command: ['clawteam', 'worker', '--join', url, '--capacity', '1', '--name', name],
      labels: {
        'app.kubernetes.io/managed-by': 'swarmdeck',
        'swarmdeck.dev/team': slug(team, 63),
        'swarmdeck.dev/agent': slug(agent, 63),
      },
      joinVariables: { [JOIN_TOKEN_VARIABLE]: invitation },
      variables: ingredients.passed,
    };
    await engine.start(spec, (detail) => this.#note(name, detail));
    await this.#awaitJoin(name, engine, signal);
    return name;
  }

  /** If the engine cannot be reached, the container stays in the ledger and is tried again after a restart. */
  async remove(name: string): Promise<void> {
    const { machines } = this.needs;
    const container = machines.ledger.lookUp(name)?.container;
    try {
      if (container) await (await engineFor(name, container)).remove();
    } catch (error) {
      this.#note(name, `It could not be removed. ${messageOf(error)}`);
      throw error;
    }
    await machines.ledger.forget(name);
    this.details.delete(name);
    machines.connection(name)?.link.close();
  }

  async #awaitJoin(name: string, engine: Engine, signal: AbortSignal): Promise<void> {
    const { machines } = this.needs;
    const deadline = Date.now() + START_MINUTES * 60_000;
    while (!(await machines.until(() => machines.connection(name)?.isReady || undefined, STARTING_CHECK_SECONDS))) {
      const { state, detail = 'Its worker has not connected.' } = await engine.check();
      const entry = machines.ledger.lookUp(name);
      // It was removed before it existed, as during a pull, so nothing else will remove it now.
      if (!entry) await engine.remove();
      if (!entry || entry.isDraining || signal.aborted || machines.closing.aborted)
        throw new Failure('failed', `The start of ${name} was called off.`);
      if (state !== 'alive') throw new Failure('failed', detail);
      if (Date.now() > deadline) throw new Failure('failed', `It did not start in ${START_MINUTES} minutes. ${detail}`);
      this.#note(name, detail);
    }
    this.details.delete(name);
  }

  /** Only its engine can tell a container that has ended from one that is cut off. */
  async #watch(name: string): Promise<void> {
    const { machines, remoteTerminals } = this.needs;
    if (this.#watched.has(name)) return;
    this.#watched.add(name);
    while (!machines.connection(name) && !machines.closing.aborted) {
      try {
        const { container, berths = [] } = machines.ledger.lookUp(name) ?? {};
        if (!container) break;
        const condition = berths.length > 0 ? await (await engineFor(name, container)).check() : undefined;
        if (condition?.state === 'ended') {
          machines.report(
            `The container of ${berths[0]?.agent} in team ${berths[0]?.team} is gone. ${condition.detail}`,
          );
          remoteTerminals.giveUpAll(name);
        }
        if (!condition || condition.state === 'ended') await this.remove(name);
        else if (condition.detail) this.#note(name, condition.detail);
      } catch (error) {
        this.#note(name, messageOf(error));
      }
      await delay(UNREACHABLE_CHECK_MS, undefined, { ref: false });
    }
    this.#watched.delete(name);
    this.details.delete(name);
  }

  #note(name: string, detail: string): void {
    if (this.details.get(name) === detail) return;
    this.details.set(name, detail);
    this.needs.machines.changed.emit();
  }
}

/** Fails if the engine cannot be reached, before there is anything to clean up. */
async function locate(
  { placement, image = '', namespace }: RemotePlacement,
  env: Record<string, string>,
): Promise<Container> {
  // Each client is large, and is loaded by those who use it.
  return placement === 'docker'
    ? { kind: placement, image, ...(await (await import('./docker')).findEngine(env)) }
    : { kind: 'kubernetes', image, ...(await (await import('./kubernetes')).findCluster(env, namespace)) };
}

async function engineFor(name: string, container: Container): Promise<Engine> {
  return container.kind === 'docker'
    ? (await import('./docker')).dockerEngine(name, container)
    : (await import('./kubernetes')).kubernetesEngine(name, container);
}

/** What both engines take as a name or a label. */
function slug(name: string, length: number): string {
  const words = name
    .slice(0, length)
    .toLowerCase()
    .split(/[^a-z0-9]+/);
  return words.filter(Boolean).join('-') || 'x';
}
