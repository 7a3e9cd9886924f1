import { Option } from '@commander-js/extra-typings';
import type { WaitEvent, WaitNews, WaitResult } from '../../core/tasks/commands';
import { PRIORITIES, TASK_STATUSES } from '../../core/tasks/task';
import { plural } from '../../core/text';
import { formatTime, heading, type Prose, quoted } from '../print/prose';
import { describeCounts, taskDetails, taskSummary, taskTable } from '../print/tasks';
import { collectIds, type DefineGroup, example, pollIntervalOption, toNumber } from '../syntax';
import { defineTaskRouting } from './task-routing';

const STATUS_WORDS = TASK_STATUSES.join(', ');
const PRIORITY_WORDS = PRIORITIES.join(', ');

/** ClawTeam's other spelling of `--owner`. */
const agentOption = (): Option<'-a, --agent <name>'> => new Option('-a, --agent <name>', 'the same as --owner');

export const defineTask: DefineGroup = (program, cli) => {
  const group = program
    .command('task')
    .description("Create, change and wait for a team's tasks")
    .addHelpText('after', example('task list web --owner me'));

  group
    .command('create <team> <subject>')
    .description('Create a task')
    .option('-d, --description <text>', 'the details')
    .option('-o, --owner <name>', 'who is to do it')
    .addOption(agentOption())
    .option('-p, --priority <priority>', `${PRIORITY_WORDS} (default: medium)`)
    .option('--role <type>', 'with no owner, give it only to an idle agent of this type')
    .option('--stage <name>', 'where it begins, in a team that has stages')
    .option('--parent <id>', 'make it a subtask of this task, which waits for it')
    .option('--follows <id>', 'the task that it is a follow-up to')
    .option('--blocks <ids>', 'the tasks that must wait for it, separated by commas', collectIds)
    .option('--blocked-by <ids>', 'the tasks that it must wait for, separated by commas', collectIds)
    .addHelpText('after', example('task create web "Test the API" -o ann --blocked-by 1a2b3c4d'))
    .action(async (team, subject, { agent, owner = agent, ...fields }) => {
      const task = await cli.invoke('task.create', { ...fields, team, subject, owner });
      await cli.answer(task, () => taskSummary('Created', task));
    });

  group
    .command('get <team> <id>')
    .description('Show a task in full')
    .addHelpText('after', example('task get web 1a2b3c4d'))
    .action(async (team, id) => cli.answer(await cli.invoke('task.get', { team, id }), taskDetails));

  group
    .command('update <team> [id]')
    .usage('[options] <team> <id>')
    .description('Change a task; a member may leave out its own team')
    .option('-s, --status <status>', STATUS_WORDS)
    .option('-o, --owner <name>', 'who is to do it; "" for nobody')
    .addOption(agentOption())
    .option('--subject <text>', 'a new subject')
    .option('-d, --description <text>', 'new details')
    .option('-p, --priority <priority>', PRIORITY_WORDS)
    .option('--add-blocks <ids>', 'more tasks that must wait for it', collectIds)
    .option('--add-blocked-by <ids>', 'more tasks that it must wait for', collectIds)
    .option('--remove-blocked-by <ids>', 'tasks that it need not wait for after all', collectIds)
    .option('-f, --force', 'even if it is blocked or another agent holds it')
    .addHelpText('after', example('task update web 1a2b3c4d --status completed'))
    .action(async (first, second, { agent, owner = agent, ...changes }, command) => {
      const [team, id] = second === undefined ? [cli.ownTeam, first] : [first, second];
      if (!team) return command.error("error: missing required argument 'id'");
      const task = await cli.invoke('task.update', { ...changes, team, id, owner });
      await cli.answer(task, () => taskSummary('Updated', task));
    });

  group
    .command('list <team>')
    .description('List tasks')
    .option('-s, --status <status>', STATUS_WORDS)
    .option('-o, --owner <name>', 'only those of this owner; "me" is you')
    .addOption(agentOption())
    .option('-p, --priority <priority>', PRIORITY_WORDS)
    .option('--stage <name>', 'only the unfinished ones in this stage')
    .option('--sort-priority', 'the most urgent first')
    .addHelpText('after', example('task list web --owner me --status pending'))
    .action(async (team, { agent, owner = agent, sortPriority, ...filters }) => {
      const tasks = await cli.invoke('task.list', { ...filters, team, owner, sortByPriority: sortPriority });
      await cli.answer(tasks, taskTable);
    });

  defineTaskRouting(group, cli);

  group
    .command('comment <team> <id> <text>')
    .description('Add a comment to a task')
    .addHelpText('after', example('task comment web 1a2b3c4d "The schema changed"'))
    .action(async (team, id, text) => {
      await cli.answer(await cli.invoke('task.comment', { team, id, text }), (task) =>
        taskSummary('Commented on', task),
      );
    });

  group
    .command('delete <team> <id>')
    .description('Delete a task; those that waited for it wait no longer')
    .addHelpText('after', example('task delete web 1a2b3c4d'))
    .action(async (team, id) => cli.answer(await cli.invoke('task.delete', { team, id }), () => `Deleted task ${id}.`));

  group
    .command('stats <team>')
    .description('Count the tasks in each status')
    .addHelpText('after', example('task stats web'))
    .action(async (team) => {
      await cli.answer(await cli.invoke('task.stats', { team }), (stats) => [
        describeCounts(stats),
        stats.timed_completed > 0 &&
          `${stats.avg_duration_seconds} s on average, over ${plural(stats.timed_completed, 'timed task')}`,
      ]);
    });

  group
    .command('wait <team>')
    .description("Wait until every task is completed, taking and printing the leader's mail meanwhile")
    .option('-a, --agent <name>', 'whose mail to take (default: the leader)')
    .option('-t, --timeout <seconds>', 'give up after this long, with exit code 1', toNumber)
    .addOption(pollIntervalOption())
    .addHelpText('after', example('task wait web --timeout 600'))
    .action(async (team, { agent, timeout }) => {
      const onEvent = async ({ receipt, ...news }: WaitEvent): Promise<void> => {
        await Promise.all([receipt && cli.ask({ type: 'mail-follows', receipt }), cli.report(news, describeWait)]);
      };
      const result = await cli.invoke('task.wait', { team, agent, timeoutSeconds: timeout }, { onEvent });
      cli.exitCode = result.status === 'completed' ? 0 : 1;
      await cli.report(result, describeWait);
    });
};

const WAIT_ENDINGS = { completed: 'Done', timeout: 'Timed out', interrupted: 'Interrupted' };

function describeWait(event: WaitNews | WaitResult): Prose {
  switch (event.event) {
    case 'message':
      return [heading(event.from, formatTime(event.timestamp)), quoted(event.content)];
    case 'progress':
      return describeCounts(event);
    case 'agent_dead':
      return [
        `${event.agent} has exited.`,
        event.abandoned_tasks.map(({ id, subject }) => `Released ${id}: ${subject}`),
      ];
    case 'result':
      return `${WAIT_ENDINGS[event.status]} after ${event.elapsed.toFixed(1)} s: ${describeCounts(event)}.`;
  }
}
