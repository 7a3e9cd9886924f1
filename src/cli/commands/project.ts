import type { ProjectListing } from '../../core/projects/commands';
import { table } from '../print/prose';
import { type DefineGroup, example } from '../syntax';

const added = ({ name, path }: ProjectListing): string => `The project ${name} is at ${path}.`;

export const defineProject: DefineGroup = (program, cli) => {
  const group = program
    .command('project')
    .description('Name the folders that teams work in, to group the teams by them')
    .addHelpText('after', example('project list'));

  group
    .command('list')
    .description('List the projects and their teams')
    .addHelpText('after', example('project list'))
    .action(async () =>
      cli.answer(await cli.invoke('project.list', {}), (projects) =>
        table(
          projects,
          { project: ({ name }) => name, teams: ({ teams }) => teams.join(', '), folder: ({ path }) => path },
          'No projects.',
        ),
      ),
    );

  group
    .command('add <folder>')
    .description('Make a project of a folder')
    .option('-n, --name <name>', "its name (default: the folder's)")
    .addHelpText('after', example('project add ~/code/shop'))
    .action(async (path, options) => cli.answer(await cli.invoke('project.add', { ...options, path }), added));

  group
    .command('clone <url>')
    .description('Clone a git repository, and make a project of it')
    .option('-n, --name <name>', "its name (default: the repository's)")
    .option('--into <folder>', 'where to put it (default: clones/<name> in the data folder)')
    .addHelpText('after', example('project clone https://example.com/shop.git'))
    .action(async (url, options) => cli.answer(await cli.invoke('project.clone', { ...options, url }), added));

  group
    .command('remove <name>')
    .description('Forget a project; its folder and its teams stay')
    .addHelpText('after', example('project remove shop'))
    .action(async (name) =>
      cli.answer(
        await cli.invoke('project.remove', { name }),
        ({ path }) => `Removed ${name}. ${path} is still there.`,
      ),
    );
};
