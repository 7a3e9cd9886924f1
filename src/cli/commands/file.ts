import { FILE_ROOTS } from '../../core/files/commands';
import { oneLine } from '../print/prose';
import { type DefineGroup, example } from '../syntax';

export const defineFile: DefineGroup = (program, cli) => {
  const group = program
    .command('file')
    .description(`Look through ${FILE_ROOTS.join(', ')}`)
    .addHelpText('after', example('file show worktrees/web'));

  group
    .command('show [path]')
    .description('List a folder, or print a file')
    .addHelpText('after', example('file show worktrees/web/ann/README.md'))
    .action(async (path) =>
      cli.answer(await cli.invoke('file.open', { path }), ({ entries, text }) =>
        entries ? entries.map(({ name, isFolder }) => oneLine(isFolder ? `${name}/` : name)) : text.trimEnd(),
      ),
    );

  group
    .command('save <path>')
    .description('Write stdin to a note or a role')
    .addHelpText('after', example('file save notes/web/ann/api.md < api.md'))
    .action(async (path) =>
      cli.answer(await cli.invoke('file.save', { path, text: `${await cli.readStdin()}\n` }), () => `Saved ${path}.`),
    );
};
