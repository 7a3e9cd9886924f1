import type { Agent } from '../../core/agents/agent';
import type { Input } from '../../core/commands';
import { compareText } from '../../core/text';
import { ADAPTERS } from '../adapters';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import type { Team } from '../teams/team';
import type { TerminalCommand } from '../terminals/handlers';
import { baseEnvironment, findExecutable } from './environment';
import { PAUSED_BY_PERSON, type Run } from './run';

type Needs = Pick<Features, 'teams' | 'agents' | 'spawner'>;

export function agentHandlers({
  teams,
  agents,
  spawner,
}: Needs): Omit<GroupHandlers<'agent'>, 'agent.spawn' | TerminalCommand> {
  const control =
    (action: (team: Team, name: string) => Promise<unknown>) =>
    async ({ team: teamName, name }: Input<'agent.stop'>): Promise<Agent> => {
      const team = teams.find(teamName);
      agents.run(team, name);
      await action(team, name);
      return agents.get(team, name);
    };

  function setPause(team: Team, name: string, pause: Run['pause']): Promise<void> {
    agents.terminalOf(team, name);
    return agents.amend(team, name, { pause, resumesAt: undefined });
  }

  return {
    'agent.list': ({ team }) =>
      [...teams.find(team).live.view.agents.values()].sort((a, b) => compareText(a.name, b.name)),

    'agent.clis': async (_input, { caller }) => {
      const env = await baseEnvironment(caller.env);
      const known = ADAPTERS.flatMap(({ label, isUntested, commands: [command] }) =>
        label && command ? [{ label, command, isUntested }] : [],
      );
      return Promise.all(known.map(async (cli) => ({ ...cli, path: await findExecutable(cli.command, env) })));
    },

    'agent.stop': control((team, name) => agents.processes.stop(team, name)),
    'agent.pause': control((team, name) => setPause(team, name, PAUSED_BY_PERSON)),
    'agent.resume': control((team, name) => setPause(team, name, undefined)),
    'agent.restart': ({ team, name }, { caller }) => spawner.restart(teams.find(team), name, caller),
  };
}
