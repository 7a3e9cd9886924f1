import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { Failure } from '../../core/failure';
import type { LaunchResult, Runner } from '../../core/templates/commands';
import type { Invocation } from '../invocation';
import { type Prose, table } from '../print/prose';
import { collect, type DefineGroup, example, toNumber } from '../syntax';
import { takePlacement, withPlacement } from './placement';

export const defineLaunch: DefineGroup = (program, cli) => {
  withPlacement(program.command('launch <template>'))
    .description('Create a team and its tasks from a template, and start every agent')
    .option('-g, --goal <text>', 'what the team is to achieve')
    .option('-t, --team <team>', "the team's name (default: a new one)")
    .addOption(new Option('--team-name <team>').hideHelp())
    .option('-b, --backend <backend>', "pty or subprocess (default: the template's)")
    .option('--profile <name>', 'a profile that gives the command, model and keys')
    .option('--command <word>', 'the agent CLI; repeat it for each further argument', collect)
    .option(
      '--role <agent=profile>',
      'a profile for one agent, so that a team can mix CLIs; may be repeated',
      collectRole,
    )
    .option('--budget <dollars>', 'pause the team when it has spent this much', toNumber)
    .option('--permissions <mode>', 'safe (the default), ask or full')
    .option('--kickoff', 'have the team propose the tasks, for you to approve')
    .option('--no-kickoff', "begin with the template's tasks, even if it has a kickoff")
    .option('-w, --workspace', 'give each agent a git worktree')
    .option('--no-workspace', 'let all work in the folder itself (the default)')
    .option('--repo <dir>', 'the repository or folder (default: the current one)')
    .option('-y, --yes', "accept the template's set-up and gate commands without being asked")
    .addHelpText('after', example('launch software-dev -t web --goal "Build a todo app" --workspace'))
    .action(async (template, { teamName, team = teamName, permissions, kickoff, role: roles, yes, ...options }) => {
      if (!yes) await acceptCommands(cli, template);
      await cli.answer(
        await cli.invoke('template.launch', {
          ...takePlacement(options),
          template,
          team,
          roles,
          settings: { ...(permissions && { permissions }), ...(kickoff !== undefined && { kickoff }) },
        }),
        describeLaunch,
      );
    });
};

/** A template may come from anywhere, and these commands run with no permission mode over them. */
async function acceptCommands(cli: Invocation, name: string): Promise<void> {
  const { setup = [], gates = [] } = await cli.invoke('template.get', { name });
  if (setup.length + gates.length === 0) return;
  const notice = `Template ${name} runs these commands: ${JSON.stringify([...setup, ...gates])}.`;
  if (cli.json) throw new Failure('needs-force', `${notice} Add --yes to accept them.`);
  await cli.confirm(`${notice} Go on?`);
}

function collectRole(text: string, earlier: Record<string, Runner> = {}): Record<string, Runner> {
  const [, agent, profile] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!agent) throw new InvalidArgumentError('It must be an agent and a profile, such as tester=codex.');
  return { ...earlier, [agent]: { profile } };
}

function describeLaunch({ team, template, agents }: LaunchResult): Prose {
  return [
    `Launched team ${team} from ${template}.\n`,
    table(agents, { agent: (agent) => agent.name, type: (agent) => agent.type }, 'No agents.'),
    `\nFollow it in Swarmdeck, or with "clawteam board show ${team}".`,
  ];
}
