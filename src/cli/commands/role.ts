import { Failure } from '../../core/failure';
import { fields, heading, quoted, table } from '../print/prose';
import { readFileIfAny } from '../read-document';
import { type DefineGroup, example } from '../syntax';

export const defineRole: DefineGroup = (program, cli) => {
  const group = program
    .command('role')
    .description('Look at and write roles: the instructions, skills and model of a kind of agent')
    .addHelpText('after', example('role list'));

  group
    .command('list')
    .description('List the built-in roles and those in ~/.clawteam/roles')
    .option('-t, --team <team>', "add this team's own")
    .addHelpText('after', example('role list'))
    .action(async (options) =>
      cli.answer(await cli.invoke('role.list', options), (roles) =>
        table(
          roles,
          {
            role: ({ name }) => name,
            source: ({ source }) => source,
            model: ({ model }) => model,
            description: ({ description, error }) => (error ? { text: error, tone: 'red' } : description),
          },
          'No roles.',
        ),
      ),
    );

  group
    .command('show <name>')
    .description('Show a role')
    .option('-t, --team <team>', "look among this team's own first")
    .addHelpText('after', example('role show reviewer'))
    .action(async (name, options) =>
      cli.answer(await cli.invoke('role.get', { ...options, name }), (role) => [
        heading(name, role.description),
        fields({ Model: role.model, 'Model is for': role.cli, Skills: role.skills.join(', ') }),
        quoted(role.instructions),
      ]),
    );

  group
    .command('add <name> <file>')
    .description('Check a Markdown file, or stdin for "-", and save it as a role')
    .option('-t, --team <team>', 'for this team only')
    .option('-f, --force', 'replace a role of that name')
    .addHelpText('after', example('role add dba ./dba.md'))
    .action(async (name, file, { team, force: overwrite }) => {
      const markdown = await (file === '-' ? cli.readStdin() : readFileIfAny(cli, file));
      if (markdown === undefined) throw new Failure('not-found', `There is no file ${file}.`);
      await cli.answer(
        await cli.invoke('role.save', { team, name, markdown, overwrite }),
        ({ path }) => `Wrote ${path}.`,
      );
    });

  group
    .command('delete <name>')
    .description('Delete one of your roles')
    .option('-t, --team <team>', "one of this team's own")
    .option('-f, --force', 'do not ask first')
    .addHelpText('after', example('role delete dba'))
    .action(async (name, { team, force }) => {
      if (!force) await cli.confirm(`Delete the role ${name}?`);
      await cli.answer(await cli.invoke('role.delete', { team, name }), () => `Deleted ${name}.`);
    });
};
