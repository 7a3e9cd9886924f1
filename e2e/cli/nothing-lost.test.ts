import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { World } from '../support/world';
import { Workshop } from './workshop';

const AGENTS = ['ann', 'bob'];
const FILES = ['shared.txt', 'other.txt', 'new.txt'];

/** Every piece of work is a line that nothing else holds, so it can be searched for afterwards. */
class Story {
  readonly written: string[] = [];
  /** The person's uncommitted files. */
  readonly userEdits = new Map<string, string>();

  constructor(
    readonly world: World,
    readonly shop: Workshop,
  ) {}

  append(folder: string, file: string): string {
    const path = join(folder, file);
    const line = `work-${this.written.length}.`;
    const text = `${existsSync(path) ? this.world.read(path) : ''}${line}\n`;
    this.written.push(line);
    this.world.write(path, text);
    return text;
  }

  /** A command may be refused, but never because git or the supervisor broke. */
  async attempt(command: string, as?: string) {
    const { stdout } = await this.world.run(`--json ${command}`, { as, cwd: this.shop.repo });
    expect(stdout).not.toMatch(/git \S+ failed|ENOENT|undefined/);
  }

  inWorktree(agent: string, act: (worktree: string) => unknown) {
    return existsSync(this.shop.worktree(agent))
      ? act(this.shop.worktree(agent))
      : this.attempt(`agent restart t ${agent}`);
  }
}

const ACTIONS: Record<string, (story: Story, agent: string, file: string) => unknown> = {
  edit: (story, agent, file) => story.inWorktree(agent, (worktree) => story.append(worktree, file)),
  commit: (story, agent, file) =>
    story.inWorktree(agent, (worktree) => {
      story.append(worktree, file);
      story.world.commit(worktree, {});
    }),
  detach: (story, agent) =>
    story.inWorktree(agent, (worktree) => story.world.git('checkout --quiet --detach', worktree)),
  complete: async (story, agent) => story.attempt(`task update t ${await story.shop.start(agent)} -s completed`, agent),
  async kill({ world }, agent) {
    const { state, pid } = (await world.json('agent list t')).find(({ name }) => name === agent);
    if (state !== 'exited') process.kill(pid, 'SIGKILL');
    await expect
      .poll(async () => (await world.json('agent list t')).find(({ name }) => name === agent).state)
      .toBe('exited');
  },
  killSupervisor: async ({ world }) => process.kill((await world.json('daemon status')).pid, 'SIGKILL'),
  respawn: (story, agent) => story.attempt(`spawn pty cat -t t -n ${agent} --replace`),
  cleanup: (story, agent) => story.attempt(`workspace cleanup t ${agent}`),
  recover: (story, agent) => story.attempt(`workspace recover t ${agent}`),
  async cleanupTeam({ world }) {
    await world.json('team cleanup t');
    await world.json('team recover t');
  },
  merge: (story, agent) => story.attempt(`workspace merge t ${agent}`),
  land: (story) => story.attempt('workspace land t'),
  squash: (story) => story.attempt('workspace land t --squash'),
  undo: (story) => story.attempt('workspace undo t'),
  userEdit: (story, _agent, file) => story.userEdits.set(file, story.append(story.shop.repo, file)),
  userCommit(story, _agent, file) {
    story.append(story.shop.repo, file);
    story.world.commit(story.shop.repo, {});
    story.userEdits.clear();
  },
};

const OFTEN = ['edit', 'edit', 'commit', 'commit', 'complete', 'complete', 'land'];
const step = fc.tuple(
  fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN),
  fc.constantFrom(...AGENTS),
  fc.constantFrom(...FILES),
);

async function play(steps) {
  const world = new World();
  try {
    const shop = await Workshop.create(
      world,
      AGENTS,
      { max_restarts: 0 },
      { 'shared.txt': 'shared\n', 'other.txt': 'other\n' },
    );
    const story = new Story(world, shop);
    for (const [action, agent, file] of steps) {
      await world.json('team discover');
      await ACTIONS[action](story, agent, file);
      for (const [edited, text] of story.userEdits) expect(world.read(join(shop.repo, edited))).toBe(text);
      expect(world.git('branch --show-current', shop.repo)).toBe('main');
    }

    // Reachable means from a ref or a worktree's HEAD, or in a live folder; reflogs do not count.
    const folders = [shop.repo, ...AGENTS.map((agent) => shop.worktree(agent)).filter(existsSync)];
    const onDisk = folders.flatMap((folder) =>
      readdirSync(folder).flatMap((file) => (FILES.includes(file) ? world.read(join(folder, file)) : [])),
    );
    const reachable = [world.git('log --all -m --patch', shop.repo), ...onDisk].join('\n');
    expect(story.written.filter((line) => !reachable.includes(line))).toEqual([]);
  } finally {
    await world.dispose();
  }
}

test("whatever happens, every agent's work stays reachable and the person's edits intact", {
  timeout: 240_000,
}, async () => {
  const options = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true };
  await fc.assert(fc.property(fc.array(step, { minLength: 25, maxLength: 25 }), play), options);
});
