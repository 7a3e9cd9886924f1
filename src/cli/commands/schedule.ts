import type { ScheduleListing } from '../../core/schedules/schedule';
import { formatTime, type Prose, table } from '../print/prose';
import { type DefineGroup, example } from '../syntax';

export const defineSchedule: DefineGroup = (program, cli) => {
  const group = program
    .command('schedule')
    .description('Make a task again and again, at set times')
    .addHelpText('after', example('schedule list web'));

  group
    .command('add <team> <subject>')
    .description('Add a schedule')
    .requiredOption('--cron <pattern>', 'minute, hour, day, month and weekday')
    .option('--timezone <zone>', "such as Europe/Berlin (default: this machine's)")
    .option('-d, --description <text>', "the task's description")
    .option('-o, --owner <name>', 'who does it')
    .option('--role <type>', 'the type of agent that may take it')
    .option('-p, --priority <priority>', 'low, medium, high or urgent')
    .addHelpText('after', example('schedule add web "Audit dependencies" --cron "0 9 * * MON"'))
    .action(async (team, subject, options) =>
      cli.answer(await cli.invoke('schedule.add', { ...options, team, subject }), (added) => scheduleTable([added])),
    );

  group
    .command('list <team>')
    .description('List the schedules, and when each is next due')
    .addHelpText('after', example('schedule list web'))
    .action(async (team) => cli.answer(await cli.invoke('schedule.list', { team }), scheduleTable));

  for (const word of ['on', 'off']) {
    group
      .command(`${word} <team> <id>`)
      .description(`Switch a schedule ${word}`)
      .addHelpText('after', example(`schedule ${word} web 1a2b3c4d`))
      .action(async (team, id) =>
        cli.answer(await cli.invoke('schedule.switch', { team, id, isOn: word === 'on' }), (one) =>
          scheduleTable([one]),
        ),
      );
  }

  group
    .command('remove <team> <id>')
    .description('Remove a schedule; the tasks that it made stay')
    .addHelpText('after', example('schedule remove web 1a2b3c4d'))
    .action(async (team, id) => cli.answer(await cli.invoke('schedule.remove', { team, id }), () => `Removed ${id}.`));
};

function scheduleTable(schedules: ScheduleListing[]): Prose {
  return table(
    schedules,
    {
      id: ({ id }) => id,
      cron: ({ cron }) => cron,
      zone: ({ timezone }) => timezone,
      next: ({ isOn, nextAt, problem }) => problem ?? (nextAt ? formatTime(nextAt) : isOn ? 'never' : 'off'),
      subject: ({ subject }) => subject,
    },
    'No schedules.',
  );
}
