import { setTimeout as delay } from 'node:timers/promises';
import { hasCode } from '../../core/failure';
import { notFound } from '../../core/suggest';
import { lastLines } from '../../core/terminals/last-lines';
import type { SavedScreen } from '../../core/terminals/terminal';
import { until } from '../async/until';
import type { Features } from '../features';
import type { Call, Handlers } from '../handler';
import { ignoreIfUnreachable } from '../machines/copies';
import { isShellName, shellTerminalId } from './shells';

export type TerminalCommand = `agent.${'type' | 'resize' | 'screen' | 'lastLines' | 'attach'}`;

const REATTACH_MS = 100;

interface Found {
  terminalId: string;
  saved(): SavedScreen | undefined;
}

/** The person's hands and eyes on the terminal of an agent or of a shell. */
export function terminalHandlers({
  teams,
  agents,
  terminals,
}: Pick<Features, 'teams' | 'agents' | 'terminals'>): Handlers<TerminalCommand> {
  async function find(teamName: string, name: string): Promise<Found> {
    const team = teams.find(teamName);
    if (isShellName(name)) {
      if (!team.live.view.shells.has(name)) throw notFound('shell', name, team.live.view.shells.keys());
      return { terminalId: shellTerminalId(team, name), saved: () => undefined };
    }
    const run = await agents.processes.startedRun(team, name);
    return { terminalId: run.terminalId, saved: () => agents.savedScreen(team, run) };
  }

  /** Asks the live terminal, or gives nothing if it has ended, even just now. */
  async function ifLive<T>({ terminalId }: Found, ask: (id: string) => Promise<T>): Promise<{ value: T } | undefined> {
    if (!terminals.status(terminalId)) return undefined;
    try {
      return { value: await ask(terminalId) };
    } catch (error) {
      if (hasCode(error, 'not-found')) return undefined;
      throw error;
    }
  }

  /** While its machine is unreachable the viewer keeps the last picture, and it gets a new one afterwards. */
  async function attach(
    id: string,
    scrollback: number | undefined,
    { signal, emit }: Call<'agent.attach'>,
  ): Promise<void> {
    while (
      await until({ signal, changes: terminals.changed }, () => !terminals.status(id)?.isUnreachable || undefined)
    ) {
      const isRemote = terminals.status(id)?.worker !== undefined;
      try {
        return await terminals.call('attach', { id, scrollback }, { signal, onEvent: emit });
      } catch (error) {
        if (!isRemote || !hasCode(error, 'disconnected')) throw error;
        await delay(REATTACH_MS);
      }
    }
  }

  return {
    'agent.type': ({ team: teamName, name, keys }) => {
      const team = teams.find(teamName);
      return terminals.call('type', {
        id: isShellName(name) ? shellTerminalId(team, name) : agents.terminalOf(team, name),
        keys,
      });
    },

    'agent.resize': async ({ team, name, ...size }) => {
      const resize = (id: string): Promise<void> => terminals.call('resize', { id, ...size });
      await ifLive(await find(team, name), resize).catch(ignoreIfUnreachable);
    },

    'agent.screen': async ({ team, name }) => {
      const found = await find(team, name);
      const live = await ifLive(found, (id) => terminals.call('screen', { id }));
      return live?.value ?? { text: found.saved()?.text ?? '' };
    },

    'agent.lastLines': async ({ team, name, count }) => {
      const found = await find(team, name);
      const live = await ifLive(found, (id) => terminals.call('screen', { id, isVisibleOnly: true }));
      return lastLines(live?.value.text ?? found.saved()?.text ?? '', count);
    },

    'agent.attach': async ({ team, name, scrollback }, call) => {
      const { emit } = call;
      const found = await find(team, name);
      if (await ifLive(found, (id) => attach(id, scrollback, call))) return;
      const saved = found.saved();
      if (!saved) return;
      await emit({ type: 'reset', cols: saved.cols, rows: saved.rows });
      await emit(Buffer.from(saved.ansi));
    },
  };
}
