import { type Agent, type AgentState, describeExit } from '../agents/agent';
import type { Approval } from '../approvals/approval';
import { type Message, messageText } from '../mail/message';
import { STAGE_WORDS } from '../merging/work';
import { dependenciesOf, type Task, type TaskStatus } from '../tasks/task';
import { truncate } from '../text';
import type { Entry, TaskLook } from './entry';

export type Happening = Omit<Entry, 'at'>;

const MAX_QUOTE_LENGTH = 200;
/** The actor of a change that we did not make, such as an editor's or ClawTeam's. */
const OUTSIDER = 'someone';

const STATUS_VERBS: Record<TaskStatus, string> = {
  pending: 'made ready',
  in_progress: 'started',
  completed: 'completed',
  blocked: 'blocked',
};
const STATE_WORDS: Record<Exclude<AgentState, 'exited'>, string> = {
  starting: 'is starting',
  working: 'is working',
  idle: 'is idle',
  'needs-you': 'needs you',
  paused: 'is paused',
  unreachable: 'is unreachable',
};

export const quote = (text: string): string =>
  truncate(
    text
      .slice(0, 2 * MAX_QUOTE_LENGTH)
      .replace(/\s+/g, ' ')
      .trim(),
    MAX_QUOTE_LENGTH,
  );

/** For Markdown. On one line, the marks of its headings and fences would mean nothing. */
const quoteProse = (text: string): string =>
  quote(text.slice(0, 2 * MAX_QUOTE_LENGTH).replace(/^(#{1,6} |```.*)/gm, ''));

export function describeTask(task: Task | undefined, previous: Task | undefined): Happening | undefined {
  const subject = task ?? previous;
  const isOurs = task?.updatedBy !== undefined && task.updatedAt !== previous?.updatedAt;
  const verbs = task && previous ? changesOf(task, previous) : [task ? 'created' : 'deleted'];
  if (!subject || verbs.length === 0) return undefined;
  const actor = (isOurs && task.updatedBy) || OUTSIDER;
  const [first, ...rest] = verbs;
  const text = [`${first} "${quote(subject.subject)}"`, ...rest.map((verb) => `${verb} it`)].join(', ');
  const reason =
    task?.work?.stage === 'returned' && previous?.work?.stage !== 'returned' ? task.work.reason : undefined;
  return {
    kind: 'task',
    actor,
    text: reason ? `${text}: ${reason}` : text,
    taskId: subject.id,
    before: previous ? lookOf(previous) : null,
  };
}

function changesOf(task: Task, previous: Task): string[] {
  const differs = (read: (of: Task) => unknown): boolean =>
    JSON.stringify(read(task)) !== JSON.stringify(read(previous));
  const stage = task.work?.stage;
  const hasNewEdges = differs((one) => dependenciesOf(one).toSorted());
  return [
    task.stage !== previous.stage && task.stage && `moved to ${task.stage}`,
    task.status !== previous.status && STATUS_VERBS[task.status],
    stage && stage !== previous.work?.stage && `marked as ${STAGE_WORDS[stage].toLowerCase()}`,
    task.owner !== previous.owner && (task.owner ? `gave ${task.owner}` : 'unassigned'),
    task.priority !== previous.priority && `set to ${task.priority} priority`,
    hasNewEdges && 'changed the dependencies of',
    !hasNewEdges &&
      task.status === previous.status &&
      differs(({ blockedBy }) => blockedBy) &&
      'updated the blockers of',
    differs(({ subject, description }) => [subject, description]) && 'edited',
    differs(({ comments }) => comments?.length) && 'commented on',
  ].filter((verb) => typeof verb === 'string');
}

function lookOf({
  subject,
  status,
  priority,
  owner,
  lockedBy,
  blockedBy,
  unblockedBy,
  question,
  work,
  createdAt,
}: Task): TaskLook {
  return {
    subject: quote(subject),
    status,
    priority,
    owner,
    lockedBy,
    blockedBy,
    unblockedBy,
    question,
    work,
    createdAt,
  };
}

export function describeAgent(agent: Agent | undefined, previous: Agent | undefined): Happening | undefined {
  if (!agent || agent.state === previous?.state) return undefined;
  const { name: actor, state, wasStopped, pauseReason, activity } = agent;
  if (state === 'exited')
    return { kind: 'agent', actor, state, text: wasStopped ? 'was stopped' : describeExit(agent) };
  const detail = state === 'paused' ? pauseReason : state === 'needs-you' && activity;
  return { kind: 'agent', actor, state, text: detail ? `${STATE_WORDS[state]}: ${quote(detail)}` : STATE_WORDS[state] };
}

/** Requests and verdicts are told as approvals, not twice. */
export function describeMessage(message: Message | undefined): Happening | undefined {
  if (!message || !['message', 'broadcast', 'idle'].includes(message.type)) return undefined;
  return { kind: 'mail', actor: message.from, text: `wrote to ${message.to}: ${quoteProse(messageText(message))}` };
}

export function describeApproval(
  approval: Approval | undefined,
  previous: Approval | undefined,
): Happening | undefined {
  if (!approval || approval.state === previous?.state) return undefined;
  const { kind, agent, state, requestedBy, answeredBy, note, detail } = approval;
  // A plan's summary is its opening, of which the first line is the title.
  const summary = kind === 'plan' ? quoteProse(approval.summary.trim().split('\n')[0] ?? '') : approval.summary;
  const about = { kind: 'approval', taskId: typeof detail.taskId === 'string' ? detail.taskId : undefined } as const;
  if (state === 'pending') return { ...about, actor: requestedBy, text: `asked (${kind}): ${quote(summary)}` };
  const text = `${state === 'withdrawn' ? 'withdrew' : state} the ${kind} of ${agent}: ${quote(note ?? summary)}`;
  return { ...about, actor: answeredBy ?? requestedBy, text };
}
