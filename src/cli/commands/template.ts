import { describeLimits } from '../../core/staffing/roster';
import { checkTemplate, describeProblem } from '../../core/templates/parse';
import type { Template } from '../../core/templates/template';
import { templateAsToml } from '../../core/templates/write';
import { fields, heading, type Prose, quoted, table } from '../print/prose';
import { readFileIfAny } from '../read-document';
import { type DefineGroup, example } from '../syntax';

export const defineTemplate: DefineGroup = (program, cli) => {
  const group = program
    .command('template')
    .description('Look at, write and check the templates that teams are launched from')
    .addHelpText('after', example('template list'));

  group
    .command('list')
    .description('List the built-in templates and those in ~/.clawteam/templates')
    .addHelpText('after', example('template list'))
    .action(async () => {
      const templates = await cli.invoke('template.list', {});
      await cli.answer(
        templates.filter(({ error }) => !error),
        (usable) =>
          table(
            usable,
            { template: (row) => row.name, source: (row) => row.source, description: (row) => row.description },
            'No templates.',
          ),
      );
      for (const { name, error } of templates) {
        if (error) await cli.tell(`warning: template ${name} cannot be used: ${error}`);
      }
    });

  group
    .command('show <name>')
    .description("Show a template's agents, prompts and tasks")
    .addHelpText('after', example('template show software-dev'))
    .action(async (name) => cli.answer(await cli.invoke('template.get', { name }), templateDetails));

  group
    .command('new <name>')
    .description('Write a template into ~/.clawteam/templates, to edit')
    .option('--from <template>', 'start as a copy of this one', 'software-dev')
    .option('--team <team>', "start from this team's roster, settings and tasks instead")
    .option('-f, --force', 'replace a template of that name')
    .addHelpText('after', example('template new my-team', 'template new again --team web'))
    .action(async (name, { from, team, force: overwrite }) => {
      const source = await (team
        ? cli.invoke('template.ofTeam', { team })
        : cli.invoke('template.get', { name: from }));
      const saved = await cli.invoke('template.save', { name, toml: templateAsToml({ ...source, name }), overwrite });
      await cli.answer(saved, ({ path }) => `Wrote ${path}.`);
    });

  group
    .command('validate <file-or-name>')
    .description('List what is wrong with a template, by line')
    .addHelpText('after', example('template validate ./my-team.toml'))
    .action(async (name) => {
      const toml = (await readFileIfAny(cli, name)) ?? (await cli.invoke('template.source', { name })).toml;
      const { problems = [] } = checkTemplate(toml, name);
      const describe = (): Prose =>
        problems.length > 0 ? problems.map((problem) => `${name}, ${describeProblem(problem)}`) : `${name} is valid.`;
      await cli.answer({ valid: problems.length === 0, problems }, describe, Math.min(problems.length, 1));
    });

  group
    .command('delete <name>')
    .description('Delete one of your templates')
    .option('-f, --force', 'do not ask first')
    .addHelpText('after', example('template delete my-team'))
    .action(async (name, { force }) => {
      if (!force) await cli.confirm(`Delete the template ${name}?`);
      await cli.answer(
        { status: 'deleted', name, ...(await cli.invoke('template.delete', { name })) },
        () => `Deleted ${name}.`,
      );
    });
};

function templateDetails(template: Template): Prose {
  const { name, description, command, backend, permissions, setup, gates, allowed, leader, agents, tasks } = template;
  return [
    heading(name, description),
    fields({
      Command: command.join(' '),
      Backend: backend,
      Permissions: permissions,
      'Set-up': setup?.join('; '),
      Gates: gates?.join('; '),
      Allowed: allowed?.join('; '),
      Kickoff: template.kickoff ? 'yes' : undefined,
      Stages: template.stages?.map((stage) => `${stage.name} (${stage.role})`).join(', '),
      'Second opinion': template.second_opinion,
    }),
    [leader, ...agents].map((agent) => [
      '',
      heading(agent.name, agent === leader ? 'leader' : [agent.type, describeLimits(agent)].filter(Boolean).join(', ')),
      agent.command ? fields({ Command: agent.command.join(' ') }) : [],
      quoted(agent.task),
    ]),
    '',
    table(
      tasks,
      {
        task: (task) => task.id,
        owner: (task) => task.owner,
        'waits for': (task) => task.blocked_by.join(','),
        subject: (task) => task.subject,
      },
      'No tasks.',
    ),
  ];
}
