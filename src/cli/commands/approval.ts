import { Option } from '@commander-js/extra-typings';
import type { Approval } from '../../core/approvals/approval';
import { permissionDetail, questionDetail } from '../../core/approvals/details';
import { type Opinion, VERDICT_WORDS } from '../../core/approvals/opinion';
import { kickoffDetail } from '../../core/kickoff/kickoff';
import { planLines } from '../print/kickoff';
import { formatTime, heading, type Prose, quoted } from '../print/prose';
import { type DefineGroup, example, toNumber } from '../syntax';

export const defineApproval: DefineGroup = (program, cli) => {
  const group = program
    .command('approval')
    .description('Answer the plans, questions and other requests that wait for you')
    .addHelpText('after', example('approval list web'));

  group
    .command('list <team>')
    .description('Print the pending requests in full, oldest first')
    .addHelpText('after', example('approval list web'))
    .action(async (team) => cli.answer(await cli.invoke('approval.list', { team }), approvalList));

  group
    .command('answer <team> <id>')
    .description('Approve or reject a request')
    .addOption(new Option('--approve', 'say yes').conflicts('reject'))
    .option('--reject', 'say no')
    .option('--note <text>', 'a note for the agent, or the answer to its question')
    .option('--for-team', 'for a permission: allow the same from now on, for the whole team')
    .option('--budget <dollars>', 'for a spent budget: the new one', toNumber)
    .addHelpText('after', example('approval answer web 5d41402abc4b --reject --note "Test it first"'))
    .action(async (team, id, { approve = false, reject, note, budget, forTeam }, command) => {
      if (!approve && !reject) command.error('error: give --approve or --reject');
      const approval = await cli.invoke('approval.answer', {
        team,
        id,
        approve,
        note,
        detail: { ...(budget !== undefined && { dollars: budget }), ...(forTeam && { forTeam }) },
      });
      await cli.answer(approval, ({ kind, agent, state }) => `The ${kind} of ${agent} is ${state}.`);
    });

  group
    .command('opinion <team> <id>')
    .description('Get a second opinion on a plan or a review')
    .option('--from <name>', "the agent CLI or profile to ask (default: the team's second_opinion)")
    .addHelpText('after', example('approval opinion web 5d41402abc4b --from codex'))
    .action(async (team, id, { from }) => {
      const opinion = await cli.invoke('opinion.ask', { team, id, from });
      await cli.answer(opinion, opinionLines, Number(opinion.verdict === 'none'));
    });
};

const opinionLines = ({ by, verdict, text }: Opinion): Prose => [
  `Second opinion: ${by} ${VERDICT_WORDS[verdict]}.`,
  quoted(text),
];

function approvalList(approvals: Approval[]): Prose {
  if (approvals.length === 0) return 'Nothing needs you.';
  return approvals.map(({ id, kind, agent, summary, body, detail, opinion, createdAt }, index) => [
    index > 0 && '',
    heading(`${id}  ${kind} of ${agent}`, formatTime(createdAt)),
    kind === 'permission' ? permissionLines(detail) : !body.startsWith(summary) && quoted(summary),
    quoted(body),
    kind === 'kickoff' && planLines(kickoffDetail.parse(detail)),
    opinion && opinionLines(opinion),
    kind === 'question' &&
      questionDetail
        .parse(detail)
        .questions.map(({ text, options }) => [
          text !== summary && quoted(text),
          options.map((option) => quoted(`- ${option}`)),
        ]),
  ]);
}

function permissionLines(detail: Approval['detail']): Prose {
  const { tool, subject, guard, rules } = permissionDetail.parse(detail);
  return [
    quoted(`${tool}: ${subject}`),
    guard !== undefined && quoted(`This command ${guard}.`),
    rules.length > 0 && quoted(`--for-team would allow: ${rules.join(', ')}`),
  ];
}
