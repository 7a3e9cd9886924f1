import { chooseDataDir, openDataDir } from '../../wire/data-dir';
import { type DefineGroup, example } from '../syntax';
import { readToken } from './token';

export const defineServer: DefineGroup = (program, cli) => {
  const group = program
    .command('server')
    .description('Run a shared server, or use one from this machine')
    .addHelpText('after', example('server connect swarmdeck://10.0.0.5:7420/FINGERPRINT'))
    .hook('preAction', () => cli.checkOwnProcess());

  group
    .command('run')
    .description('Run the supervisor in the foreground, as under systemd, until it is signalled')
    .addHelpText('after', example('server run'))
    .action(async () => {
      await cli.runtime.ownProcess?.hostSupervisor(chooseDataDir(process.env));
    });

  group
    .command('connect <url>')
    .description('Have the CLI and the app use a shared server in place of this data folder')
    .option('--token-file <file>', 'holds your token (default: it is asked for)')
    .addHelpText('after', example('server connect swarmdeck://10.0.0.5:7420/FINGERPRINT'))
    .action(async (url, { tokenFile }) => {
      const { connectToServer } = await import('../../wire/shared-server');
      const token = await readToken(cli, tokenFile);
      const name = await connectToServer(openDataDir(chooseDataDir(process.env)), { url, token });
      await cli.answer({ status: 'connected', name }, () => `Connected as ${name}. Start the app again if it is open.`);
    });

  group
    .command('disconnect')
    .description('Go back to the teams of this data folder')
    .addHelpText('after', example('server disconnect'))
    .action(async () => {
      (await import('../../wire/shared-server')).forgetServer(chooseDataDir(process.env));
      await cli.answer({ status: 'disconnected' }, () => 'Disconnected.');
    });
};
