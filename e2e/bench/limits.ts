import { MAX_RUNNING_AGENTS, MAX_TASKS } from '../../src/core/limits';
import { megabytesOf } from '../support/processes';
import { World } from '../support/world';
import { type Figure, milliseconds } from './support/figure';
import { seededTaskId, seedTeam } from './support/seed';

/** It writes 600,000 files, so it runs only when it is named. */
export const isOptional = true;

const HEAP_CAP_MB = 512;

/** One call each at the largest sizes that are allowed, and the refusals just past them. */
export async function* measure(): AsyncGenerator<Figure> {
  const world = new World();
  world.env.NODE_OPTIONS = `--max-old-space-size=${HEAP_CAP_MB}`;
  async function timed(name: string, action: () => Promise<unknown>): Promise<Figure> {
    const start = performance.now();
    await action();
    return { name, value: milliseconds(performance.now() - start) };
  }
  const call = (line: string): Promise<Figure> => timed(line, () => world.json(line));
  const refusal = (line: string, limit: string): Promise<Figure> =>
    timed(`refused: ${line}`, async () => {
      const error = await world.error(line);
      if (!error.includes(limit)) throw new Error(`The refusal does not name ${limit}: ${error}`);
    });

  try {
    seedTeam(world, 't', { tasks: MAX_TASKS, messages: 500_000 });
    yield await timed('first call, 100,000 tasks and 500,000 messages', () => world.json('task stats t'));
    yield await call('task stats t');
    yield await call(`task update t ${seededTaskId(1)} --status completed`);
    yield await call('task list t');
    yield await call('inbox send t leader Hello');
    yield await call('inbox log t');
    yield await refusal('task create t More', '100,000');

    const roster = Array.from({ length: MAX_RUNNING_AGENTS - 1 }, (_, n) => `[[template.agents]]\nname = "a${n}"\n`);
    world.executable('agent', '#!/bin/sh\nread line\n');
    world.write(
      `${world.home}/.clawteam/templates/many.toml`,
      `[template]\ncommand = ["agent"]\nmax_agents = ${MAX_RUNNING_AGENTS}\n[template.leader]\nname = "lead"\n${roster.join('')}`,
    );
    yield await timed(`launch ${MAX_RUNNING_AGENTS} agents`, () => world.json('launch many -t many'));
    yield await call('agent list many');
    yield await refusal('spawn pty agent -t t', `${MAX_RUNNING_AGENTS}`);
    const { pid } = await world.json('daemon status');
    yield { name: 'memory of the supervisor', value: `${megabytesOf(pid).toFixed(0)} MB` };
    yield await call('team stop many');
    yield await call('daemon stop');
  } finally {
    await world.dispose();
  }
}
