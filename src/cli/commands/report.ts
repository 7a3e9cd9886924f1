import { Failure } from '../../core/failure';
import { taskMarkdown, teamMarkdown } from '../../core/reports/markdown';
import { plural } from '../../core/text';
import { type DefineGroup, example } from '../syntax';

export const defineReport: DefineGroup = (program, cli) => {
  program
    .command('report <team> [task]')
    .description('Print what was delivered, as Markdown: changes, people, gates, time and cost')
    .option('--vault <folder>', 'write the team as linked Obsidian notes into this folder instead')
    .addHelpText('after', example('report web > delivery.md', 'report web web-12', 'report web --vault ~/Notes'))
    .action(async (team, id, { vault: folder }) => {
      if (folder === undefined) {
        return id === undefined
          ? cli.answer(await cli.invoke('report.team', { team }), (report) => teamMarkdown(report).trimEnd())
          : cli.answer(await cli.invoke('report.task', { team, id }), (report) => taskMarkdown(report).trimEnd());
      }
      if (id !== undefined) throw new Failure('invalid', 'A vault is of the whole team, so leave out the task.');
      await cli.answer(await cli.invoke('report.vault', { team, folder }), ({ path, written, kept }) => [
        `Wrote ${plural(written, 'note')} in ${path}.`,
        kept.map((note) => `Left ${note} alone, since it has been edited.`),
      ]);
    });
};
