import { Failure, messageOf } from '../../core/failure';
import { awaitedIn, type Kickoff, type KickoffPlan, planSchema } from '../../core/kickoff/kickoff';
import { validate } from '../../core/schema';
import type { Invocation } from '../invocation';
import { planLines } from '../print/kickoff';
import { heading, type Prose, quoted } from '../print/prose';
import { readDocument } from '../read-document';
import { type DefineGroup, example } from '../syntax';

export const defineKickoff: DefineGroup = (program, cli) => {
  const group = program
    .command('kickoff')
    .description('Plan a large goal: each role assesses it, the leader proposes tasks, and you approve them')
    .addHelpText('after', example('kickoff show web'));

  group
    .command('start <team>')
    .description('Ask each role for its assessment')
    .option('-g, --goal <text>', "what to plan (default: the team's goal)")
    .addHelpText('after', example('kickoff start web --goal "Add billing"'))
    .action(async (team, { goal }) => cli.answer(await cli.invoke('kickoff.start', { team, goal }), standing));

  group
    .command('show <team>')
    .description('Show the assessments and the proposed plan')
    .option('--plan', 'print only the plan, as JSON to edit')
    .addHelpText('after', example('kickoff show web --plan > plan.json'))
    .action(async (team, { plan: isPlanOnly }) => {
      const { plan, ...kickoff } = await cli.invoke('kickoff.get', { team });
      if (isPlanOnly && !plan) throw new Failure('not-found', 'No plan has been proposed yet.');
      cli.json ||= isPlanOnly === true;
      await cli.answer(isPlanOnly ? plan : { ...kickoff, plan }, () => [
        standing(kickoff),
        kickoff.assessments.map(({ agent, text }) => ['', heading(agent), quoted(text)]),
        plan && ['', heading('The plan'), quoted(plan.summary), planLines(plan)],
      ]);
    });

  group
    .command('assess <team> <text>')
    .description("Give your role's assessment of the goal")
    .addHelpText('after', example('kickoff assess web "Two endpoints; the risk is the old schema"'))
    .action(async (team, source) =>
      cli.answer(await cli.invoke('kickoff.assess', { team, text: await readDocument(cli, source) }), standing),
    );

  group
    .command('propose <team> <plan>')
    .description('Put a plan to the person: its JSON, a file that holds it, or "-" for stdin')
    .addHelpText('after', example('kickoff propose web plan.json'))
    .action(async (team, source) =>
      cli.answer(await cli.invoke('kickoff.propose', { team, plan: await readPlan(cli, source) }), standing),
    );

  group
    .command('approve <team> [plan]')
    .description('Create the tasks of the proposed plan, or of your edit of it')
    .option('--note <text>', 'a note for the leader')
    .addHelpText('after', example('kickoff approve web plan.json'))
    .action(async (team, source, { note }) => {
      const { request: id } = await cli.invoke('kickoff.get', { team });
      if (!id) throw new Failure('conflict', 'No plan has been proposed yet.');
      const detail = source === undefined ? {} : { tasks: (await readPlan(cli, source)).tasks };
      await cli.answer(
        await cli.invoke('approval.answer', { team, id, approve: true, note, detail }),
        () => STANDINGS.approved,
      );
    });

  for (const [verb, description] of [
    ['skip', 'Have the leader plan without the assessments that are missing'],
    ['cancel', 'End the kickoff without creating any task'],
  ] as const) {
    group
      .command(`${verb} <team>`)
      .description(description)
      .addHelpText('after', example(`kickoff ${verb} web`))
      .action(async (team) => cli.answer(await cli.invoke(`kickoff.${verb}`, { team }), standing));
  }
};

async function readPlan(cli: Invocation, source: string): Promise<KickoffPlan> {
  const text = await readDocument(cli, source);
  try {
    return validate(planSchema, JSON.parse(text));
  } catch (error) {
    throw new Failure('invalid', `The plan cannot be used: ${messageOf(error)}`);
  }
}

const STANDINGS = {
  planning: 'The leader is writing the plan.',
  proposed: 'The plan waits for the person. The answer will come as mail.',
  approved: 'The plan is approved, and its tasks exist.',
  cancelled: 'The kickoff is cancelled.',
};

function standing(kickoff: Kickoff): Prose {
  return kickoff.state === 'assessing'
    ? `Waiting for the assessments of ${awaitedIn(kickoff).join(', ')}.`
    : STANDINGS[kickoff.state];
}
