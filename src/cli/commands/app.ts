import { dirname } from 'node:path';
import type { CommandLink, UpdateCheck } from '../../core/installation/commands';
import type { Prose } from '../print/prose';
import { type DefineGroup, example } from '../syntax';

export const defineApp: DefineGroup = (program, cli) => {
  const group = program
    .command('app')
    .description('Put this command on your PATH, and look for a newer release')
    .addHelpText('after', example('app check-update'));

  group
    .command('which')
    .description('Show what "clawteam" runs in your shell')
    .addHelpText('after', example('app which'))
    .action(async () => cli.answer(await cli.invoke('app.command', {}), describeLink));

  group
    .command('link')
    .description('Add "clawteam" to your own folder of commands')
    .option('-f, --force', 'even if there is another; one that is in the way is set aside')
    .addHelpText('after', example('app link'))
    .action(async ({ force }) => cli.answer(await cli.invoke('app.link', { force }), describeLink));

  group
    .command('unlink')
    .description('Take it away again, and put back one that was set aside')
    .addHelpText('after', example('app unlink'))
    .action(async () => cli.answer(await cli.invoke('app.unlink', {}), describeLink));

  group
    .command('check-update')
    .description('Say whether there is a newer release, and where')
    .addHelpText('after', example('app check-update'))
    .action(async () => cli.answer(await cli.invoke('app.checkUpdate', {}), describeUpdate));
};

function describeLink({ path, isLinked, isFolderOnPath, found }: CommandLink): Prose {
  if (found?.isOurs) return `"clawteam" runs Swarmdeck's command, at ${found.path}.`;
  const now = found ? `"clawteam" runs another program, at ${found.path}.` : '"clawteam" is not on your PATH.';
  if (!isLinked) return now;
  return `${now} To run Swarmdeck's, put ${dirname(path)} ${isFolderOnPath ? 'earlier in' : 'on'} your PATH.`;
}

function describeUpdate({ version, hasSource, newer }: UpdateCheck): Prose {
  if (newer) return `Swarmdeck ${newer.version} is out, and this is ${version}. Download it from ${newer.page}`;
  return hasSource ? `${version} is the latest release.` : `This is ${version}, built from source. Update it with git.`;
}
