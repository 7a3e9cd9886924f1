import type { Command } from '@commander-js/extra-typings';
import { PROPOSED_STATUSES } from '../../core/routing/decide';
import { labelOf, PRIORITIES } from '../../core/tasks/task';
import type { Invocation } from '../invocation';
import { table } from '../print/prose';
import { taskSummary } from '../print/tasks';
import { collectIds, example } from '../syntax';

export function defineTaskRouting(group: Command, cli: Invocation): void {
  group
    .command('finish <team> <id>')
    .description("End your part of a task; the team's stages decide where it goes")
    .option('-s, --status <status>', `${PROPOSED_STATUSES.join(', ')} (default: done)`)
    .option('--next <name>', 'the stage, role or agent that should have it next')
    .option('--note <text>', 'what the next one needs to know')
    .addHelpText('after', example('task finish web web-12 --next qa --note "Start it with npm run dev"'))
    .action(async (team, id, proposal) =>
      cli.answer(await cli.invoke('route.finish', { ...proposal, team, id }), (task) =>
        taskSummary('Finished your part of', task),
      ),
    );

  group
    .command('triage <team> <ids...>')
    .description('Send several tasks on from the first stage at once')
    .option('--next <name>', 'the stage, role or agent that they go to (default: the next stage)')
    .option('-p, --priority <priority>', PRIORITIES.join(', '))
    .option('--note <text>', 'why, for each of them')
    .addHelpText('after', example('task triage web web-3 web-4 --next build --priority high'))
    .action(async (team, words, decision) => {
      const ids = words.flatMap((word) => collectIds(word));
      await cli.answer(await cli.invoke('route.triage', { ...decision, team, ids }), (tasks) =>
        tasks.map((task) => taskSummary('Triaged', task)),
      );
    });

  group
    .command('repair <team>')
    .description('Give stale work back to its role now')
    .addHelpText('after', example('task repair web'))
    .action(async (team) =>
      cli.answer(await cli.invoke('route.repair', { team }), (repairs) =>
        table(
          repairs,
          { task: labelOf, why: (repair) => repair.reason, subject: (repair) => repair.subject },
          'No work is stale.',
        ),
      ),
    );
}
