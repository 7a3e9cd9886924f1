import { availableParallelism, freemem, loadavg, totalmem } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { HandlersOf } from '../core/protocol/dispatch-by-name';
import { aborted } from '../core/protocol/server';
import type { TerminalStatus } from '../core/terminals/terminal';
import { baseEnvironment, findCommand } from '../supervisor/agents/environment';
import { prepareLaunch } from '../supervisor/agents/launch';
import { Shim } from '../supervisor/agents/shim';
import { Meters } from '../supervisor/costs/meter';
import { unprivileged } from '../supervisor/identity/unprivileged';
import type { WorkerCommands } from '../supervisor/machines/link-commands';
import { readText, writeText } from '../supervisor/store/files';
import type { Terminals } from '../supervisor/terminals/terminals';
import { setUpProcess, takeExported } from '../supervisor/workspaces/set-up-script';
import { ownBundle, ownRuntime } from '../wire/own-files';
import { SPOOL_VARIABLE } from '../wire/spool';
import type { codeHandlers } from './code';
import { foldersOf, screenFile } from './folders';
import type { Spools } from './spools';

const LOAD_INTERVAL_MS = 5000;

/** The process side of a worker: its own pty-host, and the adapters, which look at the machine that the agent is on. */
export function processHandlers(
  dataDir: string,
  terminals: Terminals,
  spools: Spools,
): HandlersOf<Omit<WorkerCommands, keyof ReturnType<typeof codeHandlers>>> {
  const shim = new Shim(dataDir);
  const meters = new Meters();
  const exportsFile = (berth: string): string => join(foldersOf(dataDir, berth).own, 'exported');
  const forSetUp = async (env: Record<string, string>): Promise<Record<string, string>> => ({
    ...unprivileged(await baseEnvironment(process.env)),
    ...env,
  });

  /** The scripted agent is part of Swarmdeck, so the worker runs its own, with the script that it was sent. */
  async function scriptedCommand(folder: string, script: string): Promise<string[]> {
    await writeText(join(folder, 'script.json'), script);
    return [ownRuntime(), ownBundle('scripted-agent'), join(folder, 'script.json')];
  }

  return {
    spawn: (input) => terminals.spawn({ ...input, saveTo: screenFile(input.cwd) }),
    kill: ({ id }) => terminals.kill(id),
    type: (input) => terminals.call('type', input),
    submit: (input) => terminals.call('submit', input),
    resize: (input) => terminals.call('resize', input),
    markDialog: (input) => terminals.call('markDialog', input),
    screen: (input) => terminals.call('screen', input),
    attach: (input, { emit, signal }) =>
      terminals.call('attach', input, { signal, onEvent: (event) => emit(event) as never }),

    async 'terminals.watch'(_input, { emit, signal }): Promise<void> {
      const send = (statuses: TerminalStatus[]): void => void emit(statuses).catch(() => {});
      send(terminals.all());
      await aborted(signal).then(terminals.changed.on((status) => send([status])));
    },

    async 'load.watch'(_input, { emit, signal }): Promise<void> {
      for (; ; await delay(LOAD_INTERVAL_MS, undefined, { signal })) {
        const [busy = 0] = loadavg();
        await emit({ cpus: availableParallelism(), busy, memoryBytes: totalmem(), freeBytes: freemem() });
      }
    },

    'berth.screen': ({ berth }) =>
      JSON.parse(readText(screenFile(foldersOf(dataDir, berth).worktree)) ?? 'null') ?? undefined,

    async 'launch.prepare'({ berth, order, script }) {
      const { own, worktree } = foldersOf(dataDir, berth);
      const command = script === undefined ? order.recipe.command : await scriptedCommand(own, script);
      const base = { ...(await baseEnvironment(process.env)), ...order.env };
      const env = { ...(await shim.addTo(base)), [SPOOL_VARIABLE]: spools.provide(berth) };
      const file = await findCommand(command[0] ?? '', worktree, env);
      return {
        file,
        ...(await prepareLaunch({ ...order, env, recipe: { ...order.recipe, command } }, join(own, 'launch'))),
      };
    },

    'setUp.prepare': async ({ berth, commands, env }) =>
      setUpProcess(commands, exportsFile(berth), await forSetUp(env)),
    'setUp.exported': async ({ berth, env }) => takeExported(exportsFile(berth), await forSetUp(env)),
    'usage.read': ({ berth, command, conversation }) => meters.read(berth, command, conversation),
  };
}
