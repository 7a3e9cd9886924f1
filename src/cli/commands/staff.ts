import type { RoleListing } from '../../core/staffing/commands';
import { type Prose, table } from '../print/prose';
import { readDocument } from '../read-document';
import { type DefineGroup, example, toInteger, toNumber } from '../syntax';

export const defineStaff: DefineGroup = (program, cli) => {
  const group = program
    .command('staff')
    .description('See and change the roles whose agents start on demand')
    .addHelpText('after', example('staff list web'));

  group
    .command('list <team>')
    .description('List the roles, their limits and the agents that run')
    .addHelpText('after', example('staff list web'))
    .action(async (team) => cli.answer(await cli.invoke('staff.list', { team }), roleTable));

  group
    .command('set <team> <role>')
    .description("Change a role's limits")
    .option('--min <count>', 'the agents that always run', toInteger)
    .option('--max <count>', 'the most that run at once; 0 starts none', toInteger)
    .option('--idle <minutes>', 'how long one may have nothing to do before it is stopped', toNumber)
    .addHelpText('after', example('staff set web engineer --max 4 --idle 10'))
    .action(async (team, role, limits) =>
      cli.answer(await cli.invoke('staff.set', { team, role, ...limits }), (changed) => roleTable([changed])),
    );

  group
    .command('hire <team> <role>')
    .description("Add a role that starts when it has work; an agent's call asks the person")
    .option('-i, --instructions <text>', 'what it does: a text, a file that holds it, or "-" for stdin')
    .addHelpText('after', example('staff hire web translator -i "Translate the interface into German"'))
    .action(async (team, role, { instructions: source }) => {
      const instructions = source && (await readDocument(cli, source));
      await cli.answer(await cli.invoke('staff.hire', { team, role, instructions }), ({ status }) =>
        status === 'hired'
          ? `Hired. A task with --role ${role} will start it.`
          : "Hiring needs the person's approval. The answer will come as mail.",
      );
    });
};

function roleTable(roles: RoleListing[]): Prose {
  return table(
    roles,
    {
      role: (role) => role.name,
      type: (role) => role.type,
      min: (role) => role.min,
      max: (role) => role.max,
      idle: (role) => (role.isOnDemand ? `${role.idle} min` : 'stays'),
      running: (role) => role.running.join(', '),
    },
    'This team has no agents on demand.',
  );
}
