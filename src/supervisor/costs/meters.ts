import { isDeepStrictEqual } from 'node:util';
import type { Run } from '../agents/run';
import type { Features } from '../features';
import { ignoreIfUnreachable } from '../machines/copies';
import type { Team } from '../teams/team';
import { Meters, type Total } from './meter';

/** A CLI without hooks gives no sign of its progress in a long turn. */
const READ_INTERVAL_MS = 10_000;

/** Reads each agent's usage from its CLI's own record: whenever it moves on, and when it exits. */
export function readMeters({
  teams,
  agents,
  costs,
  machines,
}: Pick<Features, 'teams' | 'agents' | 'costs' | 'machines'>): void {
  const meters = teams.attach(async () => ({ own: new Meters(), lastRead: new Map<string, Total>() }));

  async function read(team: Team, { name, command, conversation, remote }: Run): Promise<void> {
    if (!conversation?.record) return;
    const { id } = conversation;
    const { own, lastRead } = meters(team);
    const reading = await (remote
      ? machines
          .on(remote.worker)('usage.read', { berth: remote.berth, command, conversation })
          .catch(ignoreIfUnreachable)
      : own.read(name, command, conversation));
    if (!reading || isDeepStrictEqual(reading, lastRead.get(id))) return;
    lastRead.set(id, reading);
    const { provider, model, ...total } = reading;
    await costs.readMeter(team, { agentName: name, provider, model, meter: id }, total);
  }

  const readInTurn = (team: Team, run: Run): Promise<void> =>
    team.locks.run(`meter ${run.name}`, () => read(team, run));
  const timers = new Map<string, NodeJS.Timeout>();

  function readSoon(team: Team, name: string): void {
    const run = team.isClosed ? undefined : agents.lookUpRun(team, name);
    if (!run?.isMetered || run.exit) return;
    team.inBackground(() => readInTurn(team, run));
    if (team.live.view.agents.get(name)?.state !== 'working' || timers.has(run.terminalId)) return;
    const again = (): void => {
      timers.delete(run.terminalId);
      readSoon(team, name);
    };
    timers.set(run.terminalId, setTimeout(again, READ_INTERVAL_MS).unref());
  }

  agents.changed.on((team, { name }) => readSoon(team, name));
  // The last lines of a turn may be written just after it has ended.
  agents.terminalChanged.on((team, run, { isPrinting }) => isPrinting || readSoon(team, run.name));
  agents.ended.add((team, run) => readInTurn(team, run).catch(console.error));
  teams.opened.on((team) => {
    for (const { name } of agents.running(team)) readSoon(team, name);
  });
}
