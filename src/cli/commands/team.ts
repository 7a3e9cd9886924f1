import { validate } from '../../core/schema';
import { inTeam } from '../../core/teams/commands';
import { settingsSchema } from '../../core/teams/settings';
import { leaderOf, type TeamConfig } from '../../core/teams/team';
import { formatTime, heading, type Prose, table } from '../print/prose';
import { type DefineGroup, example } from '../syntax';
import { defineJoins } from './team-joins';
import { defineSnapshots } from './team-snapshots';

const CONTROLS = [
  ['pause', 'Let every agent finish its turn, and wake none until the team is resumed', 'Paused'],
  ['stop', 'End every agent; worktrees and conversations are kept', 'Stopped'],
  ['resume', 'Lift every pause, and start again the agents that were cut off', 'Resumed'],
] as const;

export const defineTeam: DefineGroup = (program, cli) => {
  const group = program
    .command('team')
    .description('Create, inspect, join and remove teams')
    .addHelpText('after', example('team status web'));

  group
    .command('spawn-team <team>')
    .description('Create a team with you as its leader; no process is started')
    .option('-d, --description <text>', 'what the team is for')
    .option('-n, --agent-name <name>', "the leader's name (default: leader)")
    .option('--agent-type <type>', "the leader's type (default: leader)")
    .addHelpText('after', example('team spawn-team web -d "Build the web app"'))
    .action(async (team, { description, agentName, agentType }) => {
      const created = await cli.invoke('team.create', {
        team,
        description,
        leaderName: agentName,
        leaderType: agentType,
      });
      await cli.answer(created, ({ leaderName }) => `Created team ${team}, led by ${leaderName}.`);
    });

  group
    .command('discover')
    .alias('list')
    .description('List the teams')
    .addHelpText('after', example('team discover'))
    .action(async () => {
      cli.problemScope = {};
      await cli.answer(await cli.invoke('team.list', {}), (teams) =>
        table(
          teams,
          { team: (row) => row.name, members: (row) => row.memberCount, description: (row) => row.description },
          'No teams. Start one with "clawteam launch" or "clawteam team spawn-team".',
        ),
      );
    });

  group
    .command('status <team>')
    .description('Show a team and its members')
    .addHelpText('after', example('team status web'))
    .action(async (team) => {
      const config = await cli.invoke('team.get', { team });
      await cli.answer({ ...config, budgetCents: undefined }, () => teamDetails(config));
    });

  group
    .command('add-member <team> <name>')
    .description('Add a member without starting a process')
    .option('--agent-type <type>', 'its type (default: general-purpose)')
    .option('--agent-id <id>', 'its id (default: a new one)')
    .addHelpText('after', example('team add-member web ann --agent-type reviewer'))
    .action(async (team, name, { agentType, agentId }) => {
      const added = await cli.invoke('team.addMember', { team, name, agentType, agentId });
      await cli.answer(added, () => `Added ${name} to ${team}.`);
    });

  group
    .command('set <team> <key> <value>')
    .description(`Change a setting: budget, ${Object.keys(settingsSchema.shape).join(', ')}`)
    .addHelpText('after', example('team set web approvals human', `team set web require_plan '["ann"]'`))
    .action(async (team, key, value) => {
      const { strangers, ...result } = await cli.invoke('team.set', { team, key, value });
      if (strangers.length > 0) await cli.tell(`warning: ${team} has no member called ${strangers.join(' or ')} yet`);
      await cli.answer(result, (set) => `Set ${set.key} to ${JSON.stringify(set.value)} for ${team}.`);
    });

  for (const [verb, description, done] of CONTROLS) {
    group
      .command(`${verb} <team>`)
      .description(description)
      .addHelpText('after', example(`team ${verb} web`))
      .action(async (team) => {
        await cli.answer(
          await cli.invoke(`team.${verb}`, { team }),
          ({ agents }) => `${done} ${agents.join(', ') || 'no agent'}.`,
        );
      });
  }

  defineJoins(group, cli);
  defineSnapshots(group, cli);

  group
    .command('cleanup <team>')
    .description('Stop the agents and remove the team, so that it can be recovered')
    .option('-f, --force', 'do not ask first')
    .addHelpText('after', example('team cleanup web'))
    .action(async (team, { force }) => {
      if (!force) {
        // A name that cannot be meant is refused before the question, not after it.
        validate(inTeam, { team });
        await cli.confirm(`Stop the agents of ${team} and remove its tasks, mail and worktrees?`);
      }
      await cli.answer(await cli.invoke('team.cleanup', { team }), ({ status }) =>
        status === 'cleaned'
          ? `Removed team ${team}. "clawteam team recover ${team}" brings it back.`
          : `There is no team ${team}, so nothing was removed.`,
      );
    });

  group
    .command('recover <team>')
    .description('Bring a removed team back, with its tasks, mail and worktrees')
    .option('--id <id>', 'an earlier removal than the latest')
    .addHelpText('after', example('team recover web'))
    .action(async (team, { id }) => {
      await cli.answer(
        await cli.invoke('removed.recoverTeam', { team, id }),
        () => `Recovered team ${team}. "clawteam team resume ${team}" starts its agents.`,
      );
    });
};

function teamDetails(config: TeamConfig): Prose {
  const leader = leaderOf(config);
  return [
    heading(config.name, config.description),
    table(
      config.members,
      {
        member: (member) => (member === leader ? `${member.name} (leader)` : member.name),
        type: (member) => member.agentType,
        id: (member) => member.agentId,
        joined: (member) => formatTime(member.joinedAt),
        user: (member) => member.user,
      },
      'No members.',
    ),
  ];
}
