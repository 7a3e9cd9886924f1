import { type Message, messageText } from '../mail/message';
import { describeStep } from '../routing/stage';
import { labelOf, type Task } from '../tasks/task';
import { plural, truncate, withoutControls } from '../text';

const MAX_LISTED = 10;
const MAX_MESSAGE_LENGTH = 1500;
const MAX_SUBJECT_LENGTH = 200;

/** What an agent has not yet been told of. */
export interface News {
  mail: Message[];
  tasks: Task[];
}

/**
 * One paste for all the news. It starts and ends with words of ours, so that nothing in the mail can act as a shell
 * escape (`!`), a slash command or a completion (`@`).
 */
export function wakeUpText(team: string, { mail, tasks }: News): string {
  const quoted = mail
    .slice(0, MAX_LISTED)
    .map((message) => `From ${message.from}: ${truncate(messageText(message), MAX_MESSAGE_LENGTH)}`);
  const mailLines = [
    `You have ${plural(mail.length, 'new message')}.`,
    ...quoted,
    `Run "clawteam inbox receive ${team}" to take your mail in full.`,
  ];
  const parts = [mail.length > 0 && mailLines.join('\n'), tasks.length > 0 && readyTasksText(team, tasks)];
  return withoutControls(`[clawteam] ${parts.filter(Boolean).join('\n')}`);
}

export function readyTasksText(team: string, tasks: Task[]): string {
  return [
    ...tasks.slice(0, MAX_LISTED).map(readyLine),
    ...(tasks.length > MAX_LISTED ? [`${tasks.length - MAX_LISTED} more are ready.`] : []),
    `Run "clawteam task update ${team} <id> --status in_progress" before you start.`,
  ].join('\n');
}

function readyLine(task: Task): string {
  const { stage, subject, steps } = task;
  const line = `Task ${labelOf(task)} is ready${stage ? ` for ${stage}` : ''}: ${truncate(subject, MAX_SUBJECT_LENGTH)}`;
  const step = steps?.at(-1);
  return step?.note ? `${line}\n${step.by} ${describeStep(step)}: ${truncate(step.note, MAX_MESSAGE_LENGTH)}` : line;
}
