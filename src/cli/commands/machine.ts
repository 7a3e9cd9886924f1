import { DEFAULT_LINK_PORT } from '../../core/machines/commands';
import { describeLoad, type Fleet } from '../../core/machines/machine';
import { type Prose, table } from '../print/prose';
import { type DefineGroup, example, toInteger, toNumber } from '../syntax';

export const defineMachine: DefineGroup = (program, cli) => {
  const group = program
    .command('machine')
    .description('Let other machines run agents')
    .addHelpText('after', example('machine listen --host 0.0.0.0', 'machine invite'));

  group
    .command('list')
    .description('List workers and containers, join tokens, and the latest failures')
    .addHelpText('after', example('machine list'))
    .action(async () => cli.answer(await cli.invoke('machine.list', {}), describeFleet));

  group
    .command('listen')
    .description('Take TLS connections from workers and people, also after a restart')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines connect', '127.0.0.1')
    .option('-p, --port <number>', 'the port; 0 takes any free one', toInteger, DEFAULT_LINK_PORT)
    .option('--address <name>', 'the name or address by which other machines reach this one')
    .addHelpText('after', example('machine listen --host 0.0.0.0'))
    .action(async (options) =>
      cli.answer(await cli.invoke('machine.listen', options), ({ url }) => `Listening at ${url}`),
    );

  group
    .command('close')
    .description('Stop listening. Agents on other machines keep running, and are unreachable')
    .addHelpText('after', example('machine close'))
    .action(async () => {
      await cli.invoke('machine.close', {});
      await cli.answer({ status: 'closed' }, () => 'No longer listening.');
    });

  group
    .command('invite')
    .description('Make a token with which workers can join')
    .option('--minutes <number>', 'how long it is good for', toNumber, 60)
    .addHelpText('after', example('machine invite --minutes 10'))
    .action(async (options) =>
      cli.answer(await cli.invoke('machine.invite', options), ({ id, url, token, expiresAt }) => [
        'Run this on the other machine, and give it the token when asked:\n',
        `  clawteam worker --join ${url}\n`,
        `The token is shown only now: ${token}`,
        `It is good until ${expiresAt}, or until "clawteam machine revoke ${id}".`,
      ]),
    );

  group
    .command('revoke <id>')
    .description('Revoke a join token. Workers that have joined with it stay')
    .addHelpText('after', example('machine revoke 3f9a1c2e'))
    .action(async (id) => {
      await cli.invoke('machine.revoke', { id });
      await cli.answer({ status: 'revoked', id }, () => `Revoked ${id}.`);
    });

  group
    .command('drain <name>')
    .description('Give a worker no more agents. Those that it has move when they are restarted')
    .option('--undo', 'give it agents again')
    .addHelpText('after', example('machine drain gpu-box'))
    .action(async (name, { undo }) => {
      await cli.invoke('machine.drain', { name, isDraining: !undo });
      const status = undo ? 'ready' : 'draining';
      await cli.answer({ status, name }, () => `${name} is ${status}.`);
    });

  group
    .command('remove <name>')
    .description("Stop a machine's agents, fetch their work, and shut it out")
    .option('-f, --force', 'also if their work cannot be fetched')
    .addHelpText('after', example('machine remove gpu-box'))
    .action(async (name, { force }) => {
      await cli.invoke('machine.remove', { name, force });
      await cli.answer({ status: 'removed', name }, () => `Removed ${name}.`);
    });
};

function describeFleet({ listening, machines, invitations, failures }: Fleet): Prose {
  return [
    listening ? `Listening at ${listening.url}\n` : 'Not listening. Start with "clawteam machine listen".\n',
    table(
      machines,
      {
        machine: ({ name }) => name,
        kind: ({ kind }) => kind,
        state: ({ state }) => ({ text: state, tone: state === 'unreachable' ? 'red' : undefined }),
        agents: ({ agents, capacity }) => `${agents.length} of ${capacity}`,
        roles: ({ roles }) => roles.join(', ') || 'any',
        load: ({ load, detail }) => (load ? describeLoad(load) : detail),
      },
      'No machines.',
    ),
    ...invitations.map(({ id, expiresAt }) => `Join token ${id} is good until ${expiresAt}.`),
    ...failures.map(({ at, cause }) => `${at} ${cause}`),
  ];
}
