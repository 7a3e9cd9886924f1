import { join } from 'node:path';
import { Mcp } from '../support/mcp';
import { World } from '../support/world';
import type { BenchOptions, Figure } from './support/figure';
import { LEADER, seedTeam } from './support/seed';
import { TOUR } from './support/tour';

/** It is for finding what grows faster than its job, and has no targets. */
export const isOptional = true;

const SIZES = [10, 1000, 10_000];
const ROUNDS = 2;
const COLD = 'task stats t, from a cold supervisor';

/** Takes the steps of the tour, and keeps each one's best time. */
class Walk {
  readonly times = new Map<string, number>();
  readonly #fields: Record<string, unknown> = {};

  constructor(
    private readonly world: World,
    private readonly mcp: Mcp,
  ) {}

  async take(step: string, round: number, name = step): Promise<void> {
    const line = step.replace(/\{(\w+)\}/g, (_, field) => String(field === 'n' ? round : this.#fields[field]));
    if (line.startsWith('edit ')) return void this.world.write(join(line.slice(5), `${round}.txt`), 'Edited');
    const start = performance.now();
    const answer = await this.#run(line);
    this.times.set(name, Math.min(this.times.get(name) ?? Number.POSITIVE_INFINITY, performance.now() - start));
    Object.assign(this.#fields, Array.isArray(answer) ? answer[0] : answer);
  }

  async #run(line: string): Promise<unknown> {
    const [, tool, args = '{}'] = line.match(/^tool (\w+)(?: (.*))?/) ?? [];
    if (tool) return this.mcp.call(tool, JSON.parse(args));
    const { code, stdout, stderr } = await this.world.run(`--json ${line}`, { as: LEADER });
    if (code !== 0) throw new Error(`${line} ended with ${code}: ${stdout}${stderr}`);
    return /^[[{]/.test(stdout) ? JSON.parse(stdout) : {};
  }
}

async function timeAll(size: number): Promise<Map<string, number>> {
  const world = new World();
  try {
    for (const cli of ['claude', 'agent']) world.executable(cli, '#!/bin/sh\nexec cat\n');
    world.repo({ 'plan.md': '- [ ] id:1 Imported\n', '.cursorrules': 'Be brief.\n', 'role.md': 'Be kind.\n' }, 'cwd');
    seedTeam(world, 't', { tasks: size, messages: 5 * size });
    const mcp = await Mcp.start(world);
    const walk = new Walk(world, mcp);
    try {
      for (let round = 0; round < ROUNDS; round++) {
        await world.json('daemon stop');
        await walk.take('task stats t', round, COLD);
        for (const step of TOUR) await walk.take(step, round);
      }
    } finally {
      await mcp.client.close();
    }
    return walk.times;
  } finally {
    await world.dispose();
  }
}

/** Commands and MCP tools on teams of three sizes, each with five messages for a task. */
export async function* measure({ quick }: BenchOptions): AsyncGenerator<Figure> {
  const sizes = quick ? SIZES.slice(0, 2) : SIZES;
  const results: Map<string, number>[] = [];
  for (const size of sizes) results.push(await timeAll(size));
  for (const step of results[0].keys()) {
    const times = results.map((result) => Math.round(result.get(step)));
    const name = step.replace(/ '?\{".*/, '').slice(0, 48);
    yield { name, value: `${times.at(-1)} ms`, note: `at ${sizes.join(', ')} tasks: ${times.join(', ')}` };
  }
}
