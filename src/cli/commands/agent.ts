import { type Agent, type AgentState, describeExit } from '../../core/agents/agent';
import { type Prose, type Tone, table } from '../print/prose';
import { type DefineGroup, example } from '../syntax';
import { attach } from './agent-attach';

const STATE_TONES: Partial<Record<AgentState, Tone>> = {
  working: 'blue',
  'needs-you': 'yellow',
  unreachable: 'red',
  exited: 'dim',
};

const CONTROLS = [
  ['stop', 'End an agent and every process that it started', 'Stopped'],
  ['restart', 'Start an agent afresh in the same worktree', 'Restarted'],
  ['pause', 'Hold an agent at its next tool call or the end of its turn', 'Paused'],
  ['resume', 'Wake a paused agent again when there is mail or work', 'Resumed'],
] as const;

export const defineAgent: DefineGroup = (program, cli) => {
  const group = program
    .command('agent')
    .description('Watch and control running agents')
    .addHelpText('after', example('agent attach web ann'));

  group
    .command('list <team>')
    .description('List the agents that Swarmdeck started, with their states')
    .addHelpText('after', example('agent list web'))
    .action(async (team) => cli.answer(await cli.invoke('agent.list', { team }), agentTable));

  group
    .command('screen <team> <name>')
    .description("Print an agent's screen and scrollback, also after it has exited")
    .addHelpText('after', example('agent screen web ann'))
    .action(async (team, name) => cli.answer(await cli.invoke('agent.screen', { team, name }), ({ text }) => text));

  group
    .command('type <team> <name> <text>')
    .description("Type into an agent's terminal, key for key")
    .option('--enter', 'press Enter after the text')
    .addHelpText('after', example('agent type web ann y --enter'))
    .action(async (team, name, text, { enter }) => {
      await cli.invoke('agent.type', { team, name, keys: enter ? `${text}\r` : text });
      await cli.answer({ status: 'typed', team, agent: name }, () => undefined);
    });

  group
    .command('attach <team> <name>')
    .description("Use an agent's terminal from this one; Ctrl-] leaves it running")
    .addHelpText('after', example('agent attach web ann'))
    .action((team, name) => attach(cli, { team, name }));

  group
    .command('shell <team> <agent>')
    .description("Open a shell in an agent's folder that the window shows too, and print its name for attach")
    .addHelpText('after', example('agent shell web ann'))
    .action(async (team, agent) => cli.answer(await cli.invoke('shell.open', { team, agent }), ({ name }) => name));

  group
    .command('hook', { hidden: true })
    .description("Serve a hook of an agent's CLI: the event on stdin and the reply on stdout, as JSON")
    .addHelpText('after', example('agent hook < event.json'))
    .action(async () => {
      await cli.write(JSON.stringify(await cli.invoke('agent-hook.call', JSON.parse(await cli.readStdin()))));
    });

  for (const [verb, description, done] of CONTROLS) {
    group
      .command(`${verb} <team> <name>`)
      .description(description)
      .addHelpText('after', example(`agent ${verb} web ann`))
      .action(async (team, name) => {
        await cli.answer(await cli.invoke(`agent.${verb}`, { team, name }), () => `${done} ${name}.`);
      });
  }
};

function agentTable(agents: Agent[]): Prose {
  return table(
    agents,
    {
      agent: (agent) => agent.name,
      state: ({ state }) => ({ text: state, tone: STATE_TONES[state] }),
      pid: (agent) => agent.pid,
      ...(agents.some(({ machine }) => machine) && { machine: (agent: Agent) => agent.machine }),
      cli: (agent) => agent.cli,
      branch: (agent) => agent.branch,
      activity: (agent) => (agent.state === 'exited' ? describeExit(agent) : agent.activity),
    },
    'No agents. Start one with "clawteam spawn".',
  );
}
