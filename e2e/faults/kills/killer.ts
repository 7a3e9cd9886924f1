import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { processesIn } from '../../support/processes';
import type { World } from '../../support/world';
import { WORKER } from './person';
import { seededRandom } from './random.mjs';

const MAX_PAUSE_MS = 500;
const MAX_APP_LIFE_MS = 4000;
const BAG = ['app', ...Array(4).fill('supervisor'), ...Array(5).fill('agent'), ...Array(10).fill('cli')];
const COMMANDS = {
  supervisor: /headless\.cjs/,
  agent: new RegExp(`^\\S+ ${WORKER}`),
  // Most calls only wait for mail, and would otherwise take nearly all of the kills.
  cli: /clawteam\.cjs --json (?!inbox receive t --wait)/,
};

/** Sends SIGKILL to the world's processes at random instants, and gives how many of each kind it ended. */
export async function killAtRandom(world: World, seed: string, count: number): Promise<Record<string, number>> {
  const random = seededRandom(`${seed} killer`);
  const kills = { app: 0, supervisor: 0, agent: 0, cli: 0 };
  const bag = [];

  async function killApp(): Promise<boolean> {
    // Not through Playwright, which would wait for the start-up that a kill may cut short.
    const { DISPLAY, XAUTHORITY } = process.env;
    const args = [world.app[1], ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];
    const app = spawn(world.app[0], args, {
      cwd: world.cwd,
      env: { ...world.env, DISPLAY, XAUTHORITY },
      stdio: 'ignore',
    });
    const exited = once(app, 'exit');
    await delay(random(MAX_APP_LIFE_MS));
    const wasAlive = app.kill('SIGKILL');
    await exited;
    return wasAlive;
  }

  function killOne(kind: string): boolean {
    const candidates = processesIn(world.root).filter(({ command }) => COMMANDS[kind].test(command));
    try {
      return candidates.length > 0 && process.kill(candidates[random(candidates.length)].pid, 'SIGKILL');
    } catch {
      return false;
    }
  }

  for (let total = 0; total < count;) {
    if (bag.length === 0) bag.push(...BAG);
    const [kind] = bag.splice(random(bag.length), 1);
    await delay(random(MAX_PAUSE_MS));
    if (!(kind === 'app' ? await killApp() : killOne(kind))) continue;
    kills[kind]++;
    total++;
  }
  return kills;
}
