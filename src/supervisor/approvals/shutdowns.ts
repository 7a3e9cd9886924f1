import { isPending } from '../../core/approvals/approval';
import { longId } from '../../core/ids';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import { actingName } from '../identity/caller';

type Needs = Pick<Features, 'teams' | 'mail' | 'approvals' | 'mailedRequests' | 'agents' | 'workspaces'>;

/** Shutdowns: once one is approved, the agent's process is stopped and its work is committed. */
export function shutdowns({
  teams,
  mail,
  approvals,
  mailedRequests,
  agents,
  workspaces,
}: Needs): GroupHandlers<'shutdown'> {
  approvals.define('shutdown', {
    answerers: (team, { agent }) => [...new Set([team.leader.name, agent])],
    async carryOut(team, { id, agent, requestedBy, state, note, answeredAt }): Promise<void> {
      const isApproved = state === 'approved';
      if (isApproved) {
        await agents.processes.stop(team, agent);
        await workspaces.saveWork(team, agent);
      }
      const verdict = {
        type: isApproved ? 'shutdown_approved' : 'shutdown_rejected',
        from: agent,
        to: requestedBy,
        requestId: id,
        timestamp: answeredAt,
        content: `Shutdown of ${agent} ${state}${note ? `: ${note}` : '.'}`,
        reason: note,
      } as const;
      const isToTheDeparted = isApproved && requestedBy === agent;
      await mail.post(team, verdict, isToTheDeparted ? undefined : mail.lookUpInbox(team, requestedBy));
    },
  });

  agents.exiting.add(async (team, { name }) => {
    const moot = approvals
      .all(team)
      .filter((approval) => approval.kind === 'shutdown' && approval.agent === name && isPending(approval));
    for (const { id } of moot) await approvals.close(team, id, { state: 'withdrawn' });
  });

  return {
    'shutdown.request': async ({ team: name, from: wanted, to, reason }, { caller }) => {
      const team = teams.find(name);
      const from = actingName(caller, wanted);
      const requestId = longId();
      team.member(to);
      const content = `Shutdown requested (request ${requestId})${reason ? `: ${reason}` : '.'}`;
      await mailedRequests.submit(team, {
        type: 'shutdown_request',
        from,
        to,
        requestId,
        content,
        reason: reason || undefined,
      });
      return { status: 'requested', requestId, from, to };
    },

    'shutdown.answer': async ({ team, agent, ...answer }, { caller }) => {
      await approvals.answer(teams.find(team), { ...answer, expect: { kind: 'shutdown', agent } }, caller);
      const answered = { requestId: answer.id, agent };
      return answer.approve
        ? { status: 'approved', ...answered }
        : { status: 'rejected', ...answered, reason: answer.note ?? '' };
    },
  };
}
