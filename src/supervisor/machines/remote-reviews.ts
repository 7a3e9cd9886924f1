import { type Approval, isPending } from '../../core/approvals/approval';
import { reviewDetail } from '../../core/merging/work';
import type { Features } from '../features';
import type { Team } from '../teams/team';
import { ignoreIfUnreachable } from './copies';

type Needs = Pick<Features, 'agents' | 'tasks' | 'approvals' | 'berths' | 'sharedCommits'>;

/** A reviewer is told to look at a merge, and an agent whose work came back to merge the team branch. Each needs that code. */
export function serveRemoteReviews({ agents, tasks, approvals, berths, sharedCommits }: Needs): void {
  function sendToReviewer(team: Team, approval: Approval, only?: string): void {
    if (approval.kind !== 'review' || !isPending(approval)) return;
    const { taskId, reviewer } = reviewDetail.parse(approval.detail);
    const place = reviewer && reviewer === (only ?? reviewer) && berths.of(team, reviewer);
    const range = team.live.view.tasks.get(taskId)?.work?.range;
    if (place && range) team.inBackground(() => sharedCommits.sendCommit(place, range.to).catch(ignoreIfUnreachable));
  }

  function sendTeamBranch(team: Team, agent: string): void {
    const place = berths.of(team, agent);
    if (place) team.inBackground(() => sharedCommits.sendTeamBranch(team, place).catch(ignoreIfUnreachable));
  }

  approvals.opened.on((team, approval) => sendToReviewer(team, approval));
  tasks.changed.on((team, task, previous) => {
    if (task?.work?.stage === 'returned' && previous?.work?.stage !== 'returned') sendTeamBranch(team, task.work.agent);
  });
  // One that has just started, or was cut off, has missed those.
  agents.changed.on((team, { name, machine, state, terminalId }, previous) => {
    const isBack = previous?.state === 'unreachable' && state !== 'unreachable';
    if (!machine || !(isBack || terminalId !== previous?.terminalId)) return;
    if (isBack) sendTeamBranch(team, name);
    for (const approval of team.live.view.approvals.values()) sendToReviewer(team, approval, name);
  });
}
