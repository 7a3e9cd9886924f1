import { z } from 'zod';
import { PRIORITIES, TASK_STATUSES } from '../../../core/tasks/task';
import { call } from '../call-supervisor';
import { inTeam, maybeFlag, maybeText, maybeTexts, optional, reading, type Tool, text, writing } from '../tool';

const status = maybeText.describe(TASK_STATUSES.join(', '));
const priority = maybeText.describe(PRIORITIES.join(', '));
const details = { description: maybeText, owner: maybeText, priority, metadata: optional(z.record(text, z.unknown())) };

export const taskTools: Record<string, Tool> = {
  task_list: reading(
    "List a team's tasks.",
    { ...inTeam, status, owner: maybeText, priority, stage: maybeText, sort_by_priority: maybeFlag },
    ({ team_name: team, sort_by_priority: sortByPriority, ...filters }) =>
      call('task.list', { ...filters, team, sortByPriority }),
  ),

  task_get: reading('Get one task.', { ...inTeam, task_id: text }, ({ team_name: team, task_id: id }) =>
    call('task.get', { team, id }),
  ),

  task_stats: reading("Count a team's tasks by status.", inTeam, ({ team_name: team }) => call('task.stats', { team })),

  task_create: writing(
    'Create a task. It stays blocked until every task in blocked_by is completed.',
    {
      ...inTeam,
      subject: text,
      ...details,
      blocks: maybeTexts,
      blocked_by: maybeTexts,
      role: maybeText,
      stage: maybeText,
      parent: maybeText.describe('the task that it is a subtask of'),
      follows: maybeText.describe('the task that it is a follow-up to'),
    },
    ({ team_name: team, blocked_by: blockedBy, ...fields }) => call('task.create', { ...fields, team, blockedBy }),
  ),

  task_update: writing(
    'Change a task. Starting one locks it for the caller; completing one unblocks its dependents. Metadata is merged.',
    {
      ...inTeam,
      task_id: text,
      status,
      subject: maybeText,
      ...details,
      add_blocks: maybeTexts,
      add_blocked_by: maybeTexts,
      caller: maybeText,
      force: maybeFlag,
    },
    ({ team_name: team, task_id: id, add_blocks: addBlocks, add_blocked_by: addBlockedBy, caller, ...fields }) =>
      call('task.update', { ...fields, team, id, addBlocks, addBlockedBy, actor: caller }),
  ),
};
