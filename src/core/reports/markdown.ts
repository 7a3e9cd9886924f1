import { VERDICT_WORDS } from '../approvals/opinion';
import type { ChangedFile } from '../changes/changes';
import { formatDollars, type Spending } from '../costs/cost';
import { describeStep } from '../routing/stage';
import { labelOf } from '../tasks/task';
import { plural, withoutControls } from '../text';
import type { AgentReport, TaskName, TaskReport, TeamReport } from './report';

/** How a report names a task or an agent: in words, or as a link to its note. */
export interface Naming {
  task(task: TaskName): string;
  agent(name: string): string;
}

/** Someone's words on one line, in which nothing acts as Markdown, HTML or Obsidian's additions. */
export function escaped(text: string): string {
  return withoutControls(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~$%=&^]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');
}

const IN_WORDS: Naming = { task: (task) => escaped(labelOf(task)), agent: escaped };

type Block = string | false | undefined;
const blocks = (...parts: Block[]): string => parts.filter(Boolean).join('\n\n');
const bullets = (lines: Block[]): string => lines.flatMap((line) => (line ? `- ${line}` : [])).join('\n');
const section = (level: number, title: string, body: Block): Block =>
  body && `${'#'.repeat(level)} ${title}\n\n${body}`;
const quote = (text: string): Block =>
  text.trim() !== '' &&
  text
    .trim()
    .split(/\r?\n/)
    .map((line) => `> ${escaped(line)}`)
    .join('\n');
const remark = (text: string | undefined): string => (text ? `: ${escaped(text)}` : '');

function facts(values: Record<string, Block>): string {
  return bullets(Object.entries(values).map(([label, value]) => value && `**${label}:** ${value}`));
}

function table(titles: string[], rows: (string | number | undefined)[][]): Block {
  const lines = [titles, titles.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return rows.length > 0 && lines.join('\n');
}

function duration(seconds: number | undefined): string | undefined {
  if (seconds === undefined) return undefined;
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${Math.round(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function cost(spending: Spending | undefined): string | undefined {
  return spending && `${spending.estimatedCents > 0 ? 'about ' : ''}${escaped(formatDollars(spending.cents))}`;
}

function size(files: ChangedFile[]): string | undefined {
  const total = (kind: 'added' | 'removed'): number => files.reduce((sum, { lines }) => sum + (lines?.[kind] ?? 0), 0);
  const count = new Set(files.map(({ path }) => path)).size;
  return count > 0 ? `${plural(count, 'file')}, +${total('added')} −${total('removed')}` : undefined;
}

function standing({ status, stage }: TaskReport): string {
  const words = status.replace('_', ' ');
  return stage && status !== 'completed' ? `${words} (${escaped(stage)})` : words;
}

function checks({ gates, skippedGates, setbacks, reviews }: TaskReport, { agent }: Naming): string {
  return bullets([
    ...setbacks.map((reason) => `Came back${remark(reason)}`),
    ...reviews.flatMap(({ state, answeredBy = '', note, opinion }) => [
      `Review ${state} by ${agent(answeredBy)}${remark(note)}`,
      opinion &&
        opinion.verdict !== 'awaited' &&
        `Second opinion: ${escaped(opinion.by)} ${VERDICT_WORDS[opinion.verdict]}`,
    ]),
    ...gates.map((gate) => `Gate passed${remark(gate)}`),
    skippedGates && 'Accepted although a gate fails',
  ]);
}

export function taskMarkdown(report: TaskReport, naming = IN_WORDS, level = 1): string {
  const { subject, description, workers, seconds, spending, files, steps, waitedFor, parent, follows } = report;
  const fileRows = files?.map(({ path, status, lines }) => [
    escaped(path),
    status,
    lines ? `+${lines.added} −${lines.removed}` : 'binary',
  ]);
  const body = blocks(
    facts({
      Status: standing(report),
      By: workers.map(naming.agent).join(', '),
      Time: duration(seconds),
      Cost: cost(spending),
      Changes: files ? size(files) : 'not known, as the repository no longer has them',
      'Part of': parent && naming.task(parent),
      'Follows up': follows && naming.task(follows),
      After: waitedFor.map(naming.task).join(', '),
    }),
    quote(description),
    section(level + 1, 'What changed', table(['File', 'Change', 'Lines'], fileRows ?? [])),
    section(level + 1, 'Gates and reviews', checks(report, naming)),
    section(
      level + 1,
      'Route',
      bullets(steps.map((step) => `${naming.agent(step.by)} ${escaped(describeStep(step))}${remark(step.note)}`)),
    ),
  );
  return `${section(level, `${IN_WORDS.task(report)}: ${escaped(subject)}`, body)}\n`;
}

/** The team in sum, without each task's own report. */
export function overviewMarkdown(report: TeamReport, naming = IN_WORDS): string {
  const { team, goal, counts, seconds, spending, landing, risks, agents, tasks } = report;
  const agentRows = agents.map((one) => [
    naming.agent(one.name),
    escaped(one.type),
    one.tasks.length,
    cost(one.spending),
  ]);
  const taskRows = tasks.map((task) => [
    naming.task(task),
    escaped(task.subject),
    standing(task),
    task.workers.map(naming.agent).join(', '),
    size(task.files ?? []),
    duration(task.seconds),
    cost(task.spending),
  ]);
  const isWhole = tasks.length >= counts.total;
  return `${blocks(
    `# ${escaped(team)}`,
    quote(goal),
    facts({
      Tasks: `${counts.completed} of ${counts.total} completed`,
      Changes: isWhole && size(tasks.flatMap(({ files = [] }) => files)),
      Landed: landing && `on ${escaped(landing.target)} at ${landing.commit.slice(0, 7)}`,
      Time: duration(seconds),
      Cost: cost(spending) ?? 'none reported',
    }),
    section(2, 'Tasks', table(['Task', 'Subject', 'Status', 'By', 'Changes', 'Time', 'Cost'], taskRows)),
    !isWhole && `These are the first ${tasks.length}. An export has them all.`,
    section(2, 'Agents', table(['Agent', 'Role', 'Tasks', 'Cost'], agentRows)),
    section(2, 'Risks named at the kickoff', bullets(risks.map(escaped))),
  )}\n`;
}

export function teamMarkdown(report: TeamReport): string {
  const worked = report.tasks.filter(({ workers }) => workers.length > 0);
  return [overviewMarkdown(report), ...worked.map((task) => taskMarkdown(task, IN_WORDS, 2))].join('\n');
}

export function agentMarkdown({ name, type, tasks, spending }: AgentReport, naming: Naming): string {
  const list = bullets(tasks.map((task) => `${naming.task(task)}${remark(task.subject)}`));
  return `${blocks(`# ${escaped(name)}`, facts({ Role: escaped(type), Cost: cost(spending) }), section(2, 'Tasks', list))}\n`;
}
