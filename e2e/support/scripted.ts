import { join } from 'node:path';
import type { ScriptSource } from '../../src/core/scripts/script';
import { PROJECT_ROOT, type World } from './world';

const SCRIPTED_AGENT = join(PROJECT_ROOT, 'out/main/scripted-agent.cjs');

/** Saves a script and gives the command that runs it. */
export function scriptedCommand(world: World, script: ScriptSource, name = 'script'): string[] {
  return [process.execPath, SCRIPTED_AGENT, world.write(join(world.root, `${name}.json`), script)];
}

interface LaunchOptions {
  flags?: string[];
  env?: Record<string, string>;
}

/** Launches team `t` with scripted agents, from a built-in template's name or the text of one. */
export function launchScripted(
  world: World,
  template: string,
  agents: ScriptSource['agents'],
  { flags = [], env }: LaunchOptions = {},
) {
  const isText = template.includes('\n');
  if (isText) world.write(join(world.home, '.clawteam/templates/own.toml'), template);
  const command = scriptedCommand(world, { agents }).flatMap((word) => ['--command', word]);
  return world.json(['launch', isText ? 'own' : template, '-t', 't', '--yes', ...command, ...flags], { env });
}
