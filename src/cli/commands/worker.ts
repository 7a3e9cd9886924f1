import { JOIN_TOKEN_VARIABLE } from '../../core/machines/commands';
import { chooseDataDir } from '../../wire/data-dir';
import { collect, type DefineGroup, example, toInteger } from '../syntax';
import { readToken } from './token';

export const defineWorker: DefineGroup = (program, cli) => {
  program
    .command('worker')
    .description('Run agents on this machine for a Swarmdeck on another, until interrupted')
    .option('--join <url>', 'the address that "machine invite" prints (default: the last one)')
    .option('--token-file <file>', `holds the join token (default: ${JOIN_TOKEN_VARIABLE}, or it is asked for)`)
    .option('--name <name>', "its name (default: this machine's)")
    .option('--role <name>', 'take only agents of this name or type; may be repeated', collect)
    .option('--capacity <number>', 'how many agents it takes at once (default: one for each core)', toInteger)
    .addHelpText('after', example('worker --join swarmdeck://10.0.0.5:7420/FINGERPRINT --capacity 8'))
    .action(async ({ join: url, tokenFile, role: roles, ...offer }) => {
      cli.checkOwnProcess();
      const given = process.env[JOIN_TOKEN_VARIABLE]?.trim();
      // Agents inherit this environment.
      delete process.env[JOIN_TOKEN_VARIABLE];
      const { runWorker } = await import('../../worker');
      await runWorker({
        ...{ ...offer, url, roles, folder: chooseDataDir(process.env) },
        invitation: async (isNeeded) => (tokenFile || (isNeeded && !given) ? readToken(cli, tokenFile) : given),
        log: (line) => void cli.tell(line).catch(() => {}),
      });
    });
};
