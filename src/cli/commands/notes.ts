import { type DefineGroup, example } from '../syntax';

export const defineNotes: DefineGroup = (program, cli) => {
  const group = program
    .command('notes')
    .description("Read and write an agent's notes, which outlast its runs and its team")
    .addHelpText('after', example('notes list web --agent ann'));

  group
    .command('list <team>')
    .description('List the notes')
    .option('-a, --agent <name>', 'whose (default: yours)')
    .addHelpText('after', example('notes list web --agent ann'))
    .action(async (team, options) =>
      cli.answer(await cli.invoke('notes.list', { ...options, team }), ({ files }) => files.join('\n') || 'No notes.'),
    );

  group
    .command('read <team> <file>')
    .description('Print one note')
    .option('-a, --agent <name>', 'whose (default: yours)')
    .addHelpText('after', example('notes read web api.md --agent ann'))
    .action(async (team, file, options) =>
      cli.answer(await cli.invoke('notes.read', { ...options, team, file }), ({ text }) => text.trimEnd()),
    );

  group
    .command('write <team> <file> <text>')
    .description('Write or replace one note; "-" reads it from stdin')
    .option('-a, --agent <name>', 'whose (default: yours)')
    .addHelpText('after', example('notes write web api.md "Sessions are in Redis" --agent ann'))
    .action(async (team, file, given, options) => {
      const text = given === '-' ? await cli.readStdin() : given;
      await cli.answer(await cli.invoke('notes.write', { ...options, team, file, text }), () => `Saved ${file}.`);
    });
};
