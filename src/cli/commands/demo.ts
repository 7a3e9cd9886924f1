import { describeExit } from '../../core/agents/agent';
import { type Approval, isPending } from '../../core/approvals/approval';
import type { Output } from '../../core/commands';
import { Failure, hasCode } from '../../core/failure';
import type { TeamView } from '../../core/live/view';
import { messageText } from '../../core/mail/message';
import { countTasks } from '../../core/tasks/task';
import { SUPERVISOR } from '../../core/teams/team';
import { teamBranch } from '../../core/workspaces/workspace';
import { followTeam } from '../follow-team';
import type { Invocation } from '../invocation';
import type { Prose } from '../print/prose';
import { type DefineGroup, example } from '../syntax';
import { takePlacement, withPlacement } from './placement';

type Demo = Output<'demo.launch'>;

export const defineDemo: DefineGroup = (program, cli) => {
  withPlacement(program.command('demo'))
    .description('Run a team of five scripted agents, which needs no API key')
    .option('--auto-approve', 'approve everything, and run to the end; in a scratch repository, land the work too')
    .option('--repo <dir>', 'work on new branches of this repository (default: a scratch one)')
    .addHelpText('after', example('demo --auto-approve'))
    .action(async ({ autoApprove = false, ...options }) => {
      const { repo } = options;
      const demo = await cli.invoke('demo.launch', takePlacement(options));
      // A script that is to answer the approvals itself needs this command to return.
      const isWatched = !cli.json && cli.terminal.columns !== undefined;
      if (!autoApprove && !isWatched) {
        return cli.answer(demo, () => [
          describeStart(demo),
          `Its plan will wait in "clawteam approval list ${demo.team}".`,
        ]);
      }
      if (!cli.json) await cli.report(demo, describeStart);
      const view = await follow(cli, demo.team, autoApprove);
      checkOutcome(demo.team, view);
      // The person's own repository is theirs to land in.
      const landed = autoApprove && !repo ? await cli.invoke('land.run', { team: demo.team }) : undefined;
      const branch = landed?.status === 'landed' ? landed.base : teamBranch(demo.team);
      const result = { ...demo, status: 'completed', branch };
      await cli.answer(result, () => `\nDone. The program is on the branch ${branch} of ${demo.repo}.`);
    });
};

const describeStart = ({ team, repo }: Demo): Prose => `Launched team ${team}: five scripted agents in ${repo}.\n`;

/** Gives the team as it is once every agent has exited, or one has failed. */
function follow(cli: Invocation, team: string, autoApprove: boolean): Promise<TeamView> {
  return followTeam(cli, team, async (view, before) => {
    const asked = [...view.approvals.values()].filter((one) => isPending(one) && !before.approvals.has(one.id));
    const news = [...describeChanges(before, view), ...asked.map((one) => describeRequest(team, one, autoApprove))];
    if (!cli.json && news.length > 0) await cli.report(news, () => news);
    if (autoApprove) await Promise.all(asked.map(({ id }) => approve(cli, team, id)));
    const exited = [...view.agents.values()].filter(({ state }) => state === 'exited');
    return exited.length === view.agents.size || exited.some(({ wasStopped }) => !wasStopped);
  });
}

async function approve(cli: Invocation, team: string, id: string): Promise<void> {
  await cli.invoke('approval.answer', { team, id, approve: true }).catch((error) => {
    // The person got there first, in the window.
    if (!hasCode(error, 'conflict')) throw error;
  });
}

function describeChanges(before: TeamView, after: TeamView): string[] {
  const changes: string[] = [];
  for (const [key, message] of after.log) {
    const isChat = message.type === 'message' && message.from !== SUPERVISOR;
    if (isChat && !before.log.has(key)) changes.push(`${message.from} to ${message.to}: ${messageText(message)}`);
  }
  for (const { id, owner, status, subject, work } of after.tasks.values()) {
    const isBack = work?.stage === 'returned' && before.tasks.get(id)?.work?.stage !== 'returned';
    if (isBack) changes.push(`"${subject}" went back to ${owner}. ${work.reason}.`);
    if (status === before.tasks.get(id)?.status) continue;
    if (status === 'in_progress') changes.push(`${owner} started "${subject}".`);
    if (status === 'completed') changes.push(`${owner} completed "${subject}".`);
  }
  for (const { name, state, wasStopped } of after.agents.values()) {
    if (state === 'exited' && wasStopped && before.agents.get(name)?.state !== state)
      changes.push(`${name} has stopped.`);
  }
  return changes;
}

function describeRequest(team: string, { id, kind, agent }: Approval, autoApprove: boolean): string {
  if (autoApprove) return `Approving the ${kind} of ${agent}.`;
  return `The ${kind} of ${agent} needs you. Answer in Swarmdeck, or from another terminal:\n  clawteam approval answer ${team} ${id} --approve`;
}

function checkOutcome(team: string, view: TeamView): void {
  const failed = [...view.agents.values()].find(({ state, wasStopped }) => state === 'exited' && !wasStopped);
  if (failed) {
    const next = `See why with "clawteam agent screen ${team} ${failed.name}".`;
    throw new Failure('failed', `The demo failed: ${failed.name} ${describeExit(failed)}. ${next}`);
  }
  const { completed, total } = countTasks(view.tasks.values());
  if (total === 0 || completed < total) {
    throw new Failure('failed', `The demo was cut short, with ${completed} of ${total} tasks completed.`);
  }
}
