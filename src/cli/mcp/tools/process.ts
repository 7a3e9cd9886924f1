import { z } from 'zod';
import { planSchema } from '../../../core/kickoff/kickoff';
import { PROPOSED_STATUSES } from '../../../core/routing/decide';
import { call } from '../call-supervisor';
import { inTeam, maybeText, optional, reading, type Tool, text, writing } from '../tool';

const proposal = { ...inTeam, next: maybeText.describe('a stage, a role or an agent'), note: maybeText };

export const processTools: Record<string, Tool> = {
  task_finish: writing(
    "End your part of a task. The team's stages decide where it goes; changes sends it back, and blocked asks the person.",
    { ...proposal, task_id: text, status: maybeText.describe(PROPOSED_STATUSES.join(', ')) },
    ({ team_name: team, task_id: id, ...fields }) => call('route.finish', { ...fields, team, id }),
  ),

  task_triage: writing(
    'Send several tasks on from the first stage at once.',
    { ...proposal, task_ids: z.array(text), priority: maybeText },
    ({ team_name: team, task_ids: ids, ...fields }) => call('route.triage', { ...fields, team, ids }),
  ),

  kickoff_assess: writing(
    "Give your role's assessment of a kickoff's goal.",
    { ...inTeam, text },
    ({ team_name: team, text }) => call('kickoff.assess', { team, text }),
  ),

  kickoff_propose: writing(
    "Put a kickoff's plan to the person. Its tasks are created once they approve it.",
    { ...inTeam, plan: planSchema },
    ({ team_name: team, plan }) => call('kickoff.propose', { team, plan }),
  ),

  staff_hire: writing(
    'Ask for a role that the team lacks.',
    { ...inTeam, role: text, instructions: maybeText },
    ({ team_name: team, ...fields }) => call('staff.hire', { ...fields, team }),
  ),

  result_record: writing(
    "Commit your worktree and add it to the team's experiments. Leave out the value of a run that failed.",
    { ...inTeam, description: text, value: optional(z.number()) },
    ({ team_name: team, ...fields }) => call('result.record', { ...fields, team }),
  ),

  result_list: reading("List the team's experiments, with the best.", inTeam, ({ team_name: team }) =>
    call('result.list', { team }),
  ),

  report_get: reading(
    'Get the delivery report of a task, or of the whole team.',
    { ...inTeam, task_id: maybeText },
    ({ team_name: team, task_id: id }) => (id ? call('report.task', { team, id }) : call('report.team', { team })),
  ),
};
