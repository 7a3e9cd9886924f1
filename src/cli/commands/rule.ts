import { whenItApplies } from '../../core/rules/rule';
import { heading, quoted, table } from '../print/prose';
import { type DefineGroup, example } from '../syntax';

export const defineRule: DefineGroup = (program, cli) => {
  const group = program
    .command('rule')
    .description("Read the rules and context that were imported for a team's agents")
    .addHelpText('after', example('rule list web'));

  group
    .command('list <team>')
    .description('List the rules, and when each applies')
    .addHelpText('after', example('rule list web'))
    .action(async (team) =>
      cli.answer(await cli.invoke('rule.list', { team }), (rules) =>
        table(rules, { rule: ({ name }) => name, applies: whenItApplies }, 'No rules.'),
      ),
    );

  group
    .command('show <team> <name>')
    .description('Print a rule')
    .addHelpText('after', example('rule show web typescript'))
    .action(async (team, name) =>
      cli.answer(await cli.invoke('rule.get', { team, name }), (rule) => [
        heading(name, whenItApplies(rule)),
        quoted(rule.text),
      ]),
    );

  group
    .command('remove <team> <name>')
    .description('Remove a rule')
    .addHelpText('after', example('rule remove web typescript'))
    .action(async (team, name) =>
      cli.answer(await cli.invoke('rule.remove', { team, name }), () => `Removed ${name}.`),
    );
};
