import { table } from '../print/prose';
import { type DefineGroup, example } from '../syntax';

export const definePerson: DefineGroup = (program, cli) => {
  const group = program
    .command('person')
    .description('Say who may use this Swarmdeck from another machine')
    .addHelpText('after', example('person add ada'));

  group
    .command('list')
    .description('List the people who have a token')
    .addHelpText('after', example('person list'))
    .action(async () =>
      cli.answer((await cli.invoke('machine.list', {})).people, (people) =>
        table(people, { name: (one) => one.name, added: (one) => one.addedAt }, 'Nobody has a token.'),
      ),
    );

  group
    .command('add <name>')
    .description('Make a token with which someone can do all that you can; it replaces their old one')
    .addHelpText('after', example('person add ada'))
    .action(async (name) =>
      cli.answer(await cli.invoke('person.add', { name }), ({ url, token }) => [
        `${name} runs this, and gives it the token when asked:\n`,
        `  clawteam server connect ${url}\n`,
        `The token is shown only now: ${token}`,
      ]),
    );

  group
    .command('remove <name>')
    .description("Revoke someone's token, and end their connections")
    .addHelpText('after', example('person remove ada'))
    .action(async (name) => {
      await cli.invoke('person.remove', { name });
      await cli.answer({ status: 'removed', name }, () => `Removed ${name}.`);
    });
};
