import type { SupervisorHost } from '../../core/daemon/commands';
import { Failure } from '../../core/failure';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';

/** `leave` closes the supervisor, but only after the answer that is on its way. */
export function daemonHandlers(
  { teams, agents, terminals }: Pick<Features, 'teams' | 'agents' | 'terminals'>,
  host: SupervisorHost,
  leave: () => void,
): GroupHandlers<'daemon'> {
  return {
    'daemon.status': () => ({ running: true, pid: process.pid, host }),

    'daemon.stop': async () => {
      await Promise.all(teams.all().map((team) => agents.processes.stopAll(team)));
      await terminals.shutDown();
      if (host === 'headless') leave();
      return { status: 'stopped' };
    },

    'daemon.yield': () => {
      if (host === 'app') throw new Failure('conflict', 'This data folder is already open in the app.');
      leave();
    },

    'daemon.problems': ({ team: wanted }, { caller }) => {
      const only = caller.agentOf ?? wanted;
      return teams
        .all()
        .filter(({ name }) => only === undefined || name === only)
        .flatMap(({ live }) => [...live.view.problems.values()]);
    },
  };
}
