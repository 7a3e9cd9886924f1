import { readDocument } from '../read-document';
import { type DefineGroup, example } from '../syntax';

export const defineMemory: DefineGroup = (program, cli) => {
  const group = program
    .command('memory')
    .description("Keep the team's decisions, pitfalls and task log, which every agent is given")
    .addHelpText('after', example('memory show web'));

  group
    .command('show <team>')
    .description('Print the memory')
    .addHelpText('after', example('memory show web'))
    .action(async (team) =>
      cli.answer(await cli.invoke('memory.get', { team }), ({ text }) => text.trimEnd() || 'The memory is empty.'),
    );

  group
    .command('add <team> <kind> <text>')
    .description('Add a decision or a pitfall')
    .addHelpText('after', example('memory add web decision "Money is kept in cents"'))
    .action(async (team, kind, text) =>
      cli.answer(await cli.invoke('memory.add', { team, kind, text }), () => 'Added.'),
    );

  group
    .command('set <team> <markdown>')
    .description('Replace the memory with a text, a file, or stdin for "-"')
    .addHelpText('after', example('memory set web ./memory.md'))
    .action(async (team, source) =>
      cli.answer(await cli.invoke('memory.set', { team, text: await readDocument(cli, source) }), () => 'Saved.'),
    );
};
