import { isUnderWay } from '../../core/kickoff/kickoff';
import { isOnDemand, roleOf } from '../../core/staffing/roster';
import { answersTo } from '../../core/tasks/assignment';
import type { Member } from '../../core/teams/team';
import type { Team } from '../teams/team';

/** What an agent's first prompt says of the team's process. Nothing, for a team that has none. */
export function processNotes(team: Team, self: Member): string[] {
  const { name, settings, live } = team;
  const { stages } = settings;
  const notes: string[] = [];
  if (isUnderWay(live.view.kickoff.get(name)))
    notes.push('- A kickoff is under way, so the goal has no tasks yet. Mail will tell you your part in it.');
  const role = roleOf(live.view.roster.get(name)?.roles ?? [], self.name);
  if (role && isOnDemand(role))
    notes.push(
      '- You are started when there is work for you and stopped when there is none, so never request a shutdown.',
    );
  if (stages.length === 0) return notes;
  const route = stages.map(
    (stage) => `${stage.name} (${stage.role}${stage.next ? `; on to ${stage.next.join(' or ')}` : ''})`,
  );
  notes.push(
    `- A task goes through stages: ${route.join(', ')}. Do your stage's part only. "task get" has the notes of those before you.`,
    `- End your part with clawteam task finish ${name} <id> --note "<for the next one>". Add --next <stage or agent> to propose who is next, --status changes to send it back, or --status blocked to ask the person. The supervisor decides.`,
    `- File what you notice with clawteam task create ${name} "<subject>" --follows <id>. Split a task with --parent <id>: finish it, and it returns to you when its subtasks are completed. A --role that the team lacks asks the person to hire.`,
  );
  const [first] = stages;
  if (first && stages.length > 1 && answersTo(self, first.role))
    notes.push(
      `- Take all of ${first.name} at once: clawteam task list ${name} --stage ${first.name}, then clawteam task triage ${name} <id> <id> --next <stage> --priority <priority> --note "<why>".`,
    );
  return notes;
}
