import { describeExit } from '../../core/agents/agent';
import { isPending } from '../../core/approvals/approval';
import type { Task } from '../../core/tasks/task';
import type { Features } from '../features';
import type { Change } from '../live/live-view';
import type { Team } from '../teams/team';

type Needs = Pick<Features, 'notifications' | 'teams' | 'approvals' | 'departures'>;

/** A gate, a conflict or a review has turned its work back. */
const hasFailed = ({ work }: Task): boolean =>
  Boolean(work?.reason) && (work?.stage === 'returned' || work?.stage === 'escalated');

/** Says which of the things that happen are worth a notification, and in what words. */
export function sendNotifications({ notifications, teams, approvals, departures }: Needs): void {
  function onTask({ name: team }: Team, task: Task, previous: Task): void {
    const { id: taskId, subject, status, work } = task;
    const agent = task.lockedBy || task.owner || undefined;
    const who = agent ?? 'Someone';
    const about = { agent, taskId };
    if (status === 'in_progress' && !previous.lockedBy && previous.status !== status && !work?.stage)
      notifications.send('started', team, `${who} started: ${subject}`, about);
    if (status === 'completed' && previous.status !== status)
      notifications.send('done', team, `${who} completed: ${subject}`, about);
    if (hasFailed(task) && !hasFailed(previous))
      notifications.send('failed', team, `Failed: ${subject}. ${work?.reason ?? ''}`, about);
  }

  function onChange(team: Team, { collection, value, previous }: Change): void {
    if (!value || notifications.channels.records.size === 0) return;
    if (collection === 'tasks' && previous) onTask(team, value, previous);
    if (collection === 'approvals' && isPending(value) && !(previous && isPending(previous))) {
      const isForAnAgent = team.isReadable && approvals.answerers(team, value).length > 0;
      if (!isForAnAgent)
        notifications.send('needs-you', team.name, `Needs you (${value.kind}): ${value.summary}`, {
          agent: value.agent,
        });
    }
    if (collection === 'agents' && value.state === 'needs-you' && previous?.state !== value.state && !value.isInQueue)
      notifications.send('needs-you', team.name, `${value.name} needs you in its terminal.`, { agent: value.name });
  }

  teams.opened.on((team) => team.live.changed.on((change) => onChange(team, change)));
  departures.departed.on((team, agent, exit) => {
    if (exit.crashed) notifications.send('failed', team.name, `${agent} ${describeExit(exit)}.`, { agent });
  });
}
