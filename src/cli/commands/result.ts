import { table } from '../print/prose';
import { type DefineGroup, example, toNumber } from '../syntax';

export const defineResult: DefineGroup = (program, cli) => {
  const group = program
    .command('result')
    .description("Record and compare a team's experiments")
    .addHelpText('after', example('result list lab'));

  group
    .command('record <team> <description>')
    .description('Commit your worktree and add it to the table with what it measured')
    .option('--value <number>', "the team's metric; leave it out for a run that failed", toNumber)
    .addHelpText('after', example('result record lab "Double the batch size" --value 0.981'))
    .action(async (team, description, { value }) =>
      cli.answer(await cli.invoke('result.record', { team, description, value }), ({ isRecord }) =>
        isRecord ? 'Recorded. It is the best so far.' : 'Recorded. It is not the best so far.',
      ),
    );

  group
    .command('list <team>')
    .description('List the experiments, oldest first, and name the best')
    .addHelpText('after', example('result list lab'))
    .action(async (team) =>
      cli.answer(await cli.invoke('result.list', { team }), ({ metric, best, results }) => [
        table(
          results,
          {
            value: ({ value = 'failed', isRecord }) => ({ text: `${value}`, tone: isRecord ? 'green' : undefined }),
            agent: (result) => result.agent,
            commit: (result) => result.commit?.slice(0, 10),
            description: (result) => result.description,
          },
          'No results yet.',
        ),
        best && `\nThe best ${metric} is ${best.value}${best.commit ? `, at ${best.commit}` : ''}.`,
      ]),
    );
};
