import { Failure } from '../../core/failure';
import type { Shell, TerminalStatus } from '../../core/terminals/terminal';
import { baseEnvironment } from '../agents/environment';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import type { Team } from '../teams/team';
import { portVariables } from '../workspaces/ports';

const MAX_SHELLS = 16;
/** A shell's terminal id is `shell <team> <name>`, so the pty-host's list is all the record that there need be. */
const SHELL_ID = /^shell (\S+) ((\S+):\d+)$/;

/** A shell is called `<agent>:<number>`, which no agent can be. */
export const isShellName = (name: string): boolean => name.includes(':');
export const shellTerminalId = (team: Team, name: string): string => `shell ${team.name} ${name}`;

/** Plain shells for the person, in an agent's working folder. */
export function shellHandlers({
  teams,
  terminals,
  agents,
  workspaces,
  starter,
}: Pick<Features, 'teams' | 'terminals' | 'agents' | 'workspaces' | 'starter'>): GroupHandlers<'shell'> {
  function publish({ id, exit }: TerminalStatus, only?: Team): void {
    const [, teamName = '', name = '', agent = ''] = SHELL_ID.exec(id) ?? [];
    const team = teams.lookUp(teamName);
    if (!team || team !== (only ?? team) || team.live.view.shells.has(name) === !exit) return;
    team.live.publish('shells', name, exit ? undefined : { name, agent });
  }
  const close = (team: Team, name: string): Promise<void> => terminals.kill(shellTerminalId(team, name));

  terminals.changed.on((status) => publish(status));
  teams.opened.on((team) => {
    for (const status of terminals.all()) publish(status, team);
  });
  teams.stopping.add((team) => Promise.all(Array.from(team.live.view.shells.keys(), (name) => close(team, name))));

  return {
    'shell.open': ({ team: teamName, agent }, { caller }) => {
      const team = teams.find(teamName);
      return team.locks.run('shells', async (): Promise<Shell> => {
        const { shells } = team.live.view;
        if (shells.size >= MAX_SHELLS)
          throw new Failure('limit', `A team may have ${MAX_SHELLS} shells open. Close one first.`);
        if (workspaces.elsewhere?.(team, agent))
          throw new Failure('conflict', `${agent} runs on another machine, and shells open only on this one.`);
        const workspace = workspaces.present(team, agent);
        const cwd = workspace?.worktree_path ?? agents.run(team, agent).cwd;
        let number = 1;
        while (shells.has(`${agent}:${number}`)) number++;
        const name = `${agent}:${number}`;
        const env: Record<string, string> = {
          ...(await starter.withCli(await baseEnvironment(caller.env))),
          ...portVariables(workspace?.port),
          CLAWTEAM_TEAM_NAME: team.name,
        };
        const file = process.platform === 'win32' ? 'powershell.exe' : env.SHELL || '/bin/sh';
        await terminals.spawn({
          id: shellTerminalId(team, name),
          file,
          args: [],
          cwd,
          env,
          interactive: true,
          saveTo: team.sidePath('shell.json'),
        });
        return { name, agent };
      });
    },

    'shell.close': ({ team, name }) => close(teams.find(team), name),
  };
}
