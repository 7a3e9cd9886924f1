import { collect, type DefineGroup, example } from '../syntax';
import { takePlacement, withPlacement } from './placement';

export const defineSpawn: DefineGroup = (program, cli) => {
  withPlacement(program.command('spawn'))
    .description('Start one agent, and its team if there is none')
    .argument('[backend]', 'pty (a terminal; tmux and wsh mean the same) or subprocess')
    .argument('[command...]', 'the agent CLI (default: claude); its own flags go after "--"')
    .option('-t, --team <team>', 'its team (default: default)')
    .option('-n, --agent-name <name>', 'its name (default: a new one)')
    .option('--agent-type <type>', 'its type (default: general-purpose)')
    .option('--role <name>', 'a role that gives it instructions, skills and a model')
    .option('--task <text>', 'what it is to do')
    .option('--profile <name>', 'a profile that gives the command, model and keys')
    .option('-w, --workspace', 'give it a git worktree (the default in a repository)')
    .option('--no-workspace', 'let it work in the folder itself')
    .option('--from <commit-or-agent>', 'where its new worktree starts (default: the branch that is checked out)')
    .option('--repo <dir>', 'the repository or folder (default: the current one)')
    .option('--skip-permissions', "turn off the agent CLI's permission checks")
    .option('--no-skip-permissions', 'keep them on (the default)')
    .option('-r, --resume', 'continue its saved session')
    .option('--replace', 'stop a running agent of that name first')
    .option('--skill <name>', 'add a skill from ~/.claude/skills; may be repeated', collect)
    .addHelpText('after', example('spawn pty claude -t web -n ann --task "Build the API" -- --model sonnet'))
    .action(async (backend, command, { agentName, skill, ...options }) => {
      const result = await cli.invoke('agent.spawn', {
        ...takePlacement(options),
        backend,
        command,
        name: agentName,
        skills: skill,
      });
      await cli.answer(result, ({ message }) => message);
    });
};
