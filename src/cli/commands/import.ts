import type { Output } from '../../core/commands';
import { Failure } from '../../core/failure';
import { type ImportReport, TASK_ORDERS } from '../../core/imports/commands';
import { describeChange, summarise } from '../../core/imports/describe';
import { oneLine, type Prose, table } from '../print/prose';
import { collectIds, type DefineGroup, example } from '../syntax';

export const defineImport: DefineGroup = (program, cli) => {
  program
    .command('import <path>')
    .description('Bring in plans, OpenSpec changes, agent files, editor rules and schedules from a file or a folder')
    .requiredOption('-t, --team <team>', 'the team that gets them')
    .option('--dry-run', 'show what would happen, and change nothing')
    .option('--run', 'let all the tasks run (default: they are held)')
    .option('--only <task>', 'let this task run')
    .option('--up-to <task>', 'let the tasks run up to this one')
    .option('--order <order>', `of OpenSpec tasks: ${TASK_ORDERS.join(', ')} (default: sequence)`)
    .option(
      '--accept <settings>',
      'take these settings, though they run a command, loosen a check or send something out',
      collectIds,
    )
    .addHelpText('after', example('import . --team web --dry-run', 'import tasks/plan.md --team web --up-to 3'))
    .action(async (path, { dryRun, run: all, only, upTo, ...options }) => {
      if ([all, only, upTo].filter(Boolean).length > 1)
        throw new Failure('invalid', 'Give one of --run, --only and --up-to.');
      const run = all ? 'all' : only ? 'only' : upTo ? 'up-to' : 'none';
      const input = { ...options, path, run, task: only ?? upTo };
      const report = await cli.invoke(dryRun ? 'import.preview' : 'import.apply', input);
      await cli.answer(report, () => describeReport(report, dryRun === true));
    });
};

function describeReport({ items, remarks }: ImportReport, isDryRun: boolean): Prose {
  const unaccepted = items.filter(({ change }) => change === 'unaccepted').map(({ key }) => key);
  return [
    table(
      items,
      {
        kind: ({ kind }) => kind,
        name: ({ key }) => key,
        outcome: describeChange,
        what: ({ key, title, detail }) =>
          [title !== key && title, detail.replaceAll('\n', '; ')].filter(Boolean).join(' · '),
      },
      'Nothing to import.',
    ),
    remarks.length > 0 && ['', remarks.map(({ file, line, message }) => oneLine(`${file}:${line}: ${message}`))],
    '',
    `${summarise(items)}${isDryRun ? ' This was a dry run: nothing was changed.' : ''}`,
    items.some(({ standing }) => standing === 'held') && 'To let held tasks run, repeat with --run, --only or --up-to.',
    unaccepted.length > 0 && `To take the settings that were left out, repeat with --accept ${unaccepted.join(',')}.`,
  ];
}

export const defineOpenSpec: DefineGroup = (program, cli) => {
  const group = program
    .command('openspec')
    .description('Create, validate and archive an OpenSpec change with the OpenSpec CLI')
    .addHelpText('after', example('openspec validate add-orders'));
  const show = (result: Output<'openspec.new'>): Promise<void> =>
    cli.answer(result, ({ output }) => output, result.isOk ? 0 : 1);

  for (const [verb, description] of [
    ['new', 'Create a change'],
    ['validate', 'Check a change'],
  ] as const) {
    group
      .command(`${verb} <change>`)
      .description(description)
      .option('--repo <dir>', 'the project (default: the current folder)')
      .addHelpText('after', example(`openspec ${verb} add-orders`))
      .action(async (change, options) => show(await cli.invoke(`openspec.${verb}`, { ...options, change })));
  }

  group
    .command('archive <change>')
    .description('Archive a finished change, and bring the specs up to date')
    .option('--repo <dir>', 'the project (default: the current folder)')
    .option('-f, --force', 'even if a task is not ticked')
    .addHelpText('after', example('openspec archive add-orders'))
    .action(async (change, options) => show(await cli.invoke('openspec.archive', { ...options, change })));
};
