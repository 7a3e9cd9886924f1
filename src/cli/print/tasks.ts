import { isHandedIn, STAGE_WORDS } from '../../core/merging/work';
import { describeStep } from '../../core/routing/stage';
import { labelOf, type Task, type TaskCounts, type TaskStatus } from '../../core/tasks/task';
import { fields, formatTime, heading, type Prose, quoted, type Tone, table } from './prose';

const STATUS_TONES: Record<TaskStatus, Tone | undefined> = {
  pending: undefined,
  in_progress: 'blue',
  completed: 'green',
  blocked: 'dim',
};

export function taskTable(tasks: Task[]): Prose {
  const keys = new Map(tasks.flatMap(({ id, key }) => (key ? [[id, key]] : [])));
  return table(
    tasks,
    {
      id: (task) => task.id,
      ...(keys.size > 0 && { key: (task: Task) => task.key }),
      ...(tasks.some(({ stage }) => stage) && {
        stage: (task: Task) => (task.status === 'completed' ? '' : task.stage),
      }),
      status: ({ status, work }) => ({
        text: work?.stage ? `${status} (${work.stage})` : status,
        tone: STATUS_TONES[status],
      }),
      priority: ({ priority }) => ({ text: priority, tone: priority === 'urgent' ? 'red' : undefined }),
      owner: (task) => task.owner,
      'waits for': (task) => task.blockedBy.map((id) => keys.get(id) ?? id).join(','),
      subject: (task) => task.subject,
    },
    'No tasks.',
  );
}

export function taskDetails(task: Task): Prose {
  return [
    heading(task.subject),
    fields({
      Id: task.id,
      Key: task.key,
      Status: task.status,
      'In stage': task.status === 'completed' ? undefined : task.stage,
      Stage: task.work?.stage && [STAGE_WORDS[task.work.stage], task.work.reason].filter(Boolean).join(': '),
      Priority: task.priority,
      Owner: task.owner,
      'Held by': task.lockedBy,
      'Waits for': task.blockedBy.join(', '),
      'Came after': task.unblockedBy?.join(', '),
      Blocks: task.blocks.join(', '),
      'Part of': task.parent,
      'Follows up': task.follows,
      Created: formatTime(task.createdAt),
      Started: formatTime(task.startedAt),
    }),
    task.description !== '' && ['', quoted(task.description)],
    task.steps?.map((step) => [
      '',
      heading(`${step.by} ${describeStep(step)}`, formatTime(step.at)),
      quoted(step.note ?? ''),
    ]),
    task.comments?.map(({ author, text, createdAt }) => ['', heading(author, formatTime(createdAt)), quoted(text)]),
  ];
}

/** One line on where a task stands after a change. */
export function taskSummary(verb: string, task: Task): Prose {
  const { subject, status, stage, owner, blockedBy, work, handoff, steps, updatedBy } = task;
  const step = handoff?.step ?? steps?.at(-1);
  const facts = [
    status,
    status !== 'completed' && stage && `stage ${stage}`,
    work?.stage && STAGE_WORDS[work.stage].toLowerCase(),
    owner && `owner ${owner}`,
    blockedBy.length > 0 && `waits for ${blockedBy.join(', ')}`,
  ];
  return [
    `${verb} task ${labelOf(task)} (${facts.filter(Boolean).join(', ')}): ${subject}`,
    step?.by === updatedBy && step?.overruled,
    isHandedIn(task) &&
      `It will ${handoff ? 'move on' : 'be completed'} once its code is on the team branch. If it comes back, you will get mail.`,
  ];
}

export function describeCounts({ completed, total, in_progress, pending, blocked }: TaskCounts): string {
  return `${completed} of ${total} completed, ${in_progress} in progress, ${pending} pending, ${blocked} blocked`;
}
