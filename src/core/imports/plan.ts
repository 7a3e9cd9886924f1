import { Failure } from '../failure';
import { MAX_TEXT_BYTES } from '../limits';
import { PRIORITIES } from '../tasks/task';
import { isLayout, type Reading, type ReadTask, type Remark, skipped, splitLines } from './reading';

const TASK = /^\s*[-*+]\s*\[(.?)\]\s*id:\s*(\d+)(?!\S)(.*)/i;
const DETAILS = /^\s*###\s+Task\s+#(\d+)(?!\d)/i;
const KEY = '(priority|type|depends|agents|max_files)';
const VALUE = String.raw`(\S+(?:(?<=,)\s+\S+)*)`;
/** Before the title a field may have a space after its colon. Within the title that would be the title's own words. */
const FIELD = new RegExp(String.raw`^\s*${KEY}:\s*${VALUE}|\s${KEY}:${VALUE}`, 'i');
const FAILURE = /\s\[FAILED:\s*(.*)\]\s*$/i;

/** `1` and `001` are one task. */
const refOf = (id: string): string => id.replace(/^#?0*(?=\d)/, '');

/** agent-team's `tasks/plan.md` or `ROADMAP.md`. Nothing if the text has no task line. */
export function readPlan(text: string): Reading | undefined {
  const tasks = new Map<string, ReadTask>();
  const blocks: { ref: string; line: number; lines: string[] }[] = [];
  const remarks: Remark[] = [];
  for (const [index, content] of splitLines(text).entries()) {
    const line = index + 1;
    const task = readTask(content, line, remarks);
    const detailed = DETAILS.exec(content)?.[1];
    if (task && tasks.has(task.ref)) remarks.push(skipped(line, content, `another task has the id ${task.ref}`));
    else if (task) tasks.set(task.ref, task);
    else if (detailed) blocks.push({ ref: refOf(detailed), line, lines: [] });
    else if (/\[.?\]\s*id:/i.test(content)) remarks.push(skipped(line, content, 'its id is not a number'));
    else if (blocks.length > 0) blocks.at(-1)?.lines.push(content.trimEnd());
    else if (!isLayout(content)) remarks.push(skipped(line, content, 'it is not a task line'));
  }
  if (tasks.size === 0) return undefined;
  for (const { ref, line, lines } of blocks) {
    const task = tasks.get(ref);
    if (task) task.description = [lines.join('\n').trim(), task.description].filter(Boolean).join('\n\n');
    else remarks.push({ line, message: `Skipped these details, as no task has the id ${ref}.` });
  }
  return { tasks: [...tasks.values()], remarks: [...remarks, ...dropBrokenDependencies(tasks)] };
}

function readTask(content: string, line: number, remarks: Remark[]): ReadTask | undefined {
  const [, mark = '', id, tail = ''] = TASK.exec(content) ?? [];
  if (!id) return undefined;
  const failure = FAILURE.exec(tail)?.[1];
  const fields = new Map<string, string>();
  let rest = tail.replace(FAILURE, '');
  for (let match = FIELD.exec(rest); match; match = FIELD.exec(rest)) {
    const [key = '', value = ''] = match.slice(1).filter(Boolean);
    fields.set(key.toLowerCase(), value);
    rest = rest.replace(FIELD, '');
  }
  const list = (key: string): string[] => fields.get(key)?.match(/[^\s,]+/g) ?? [];
  const wanted = fields.get('priority')?.toLowerCase() ?? 'medium';
  const priority = PRIORITIES.find((known) => known === wanted);
  if (!priority) remarks.push({ line, message: `"${wanted}" is not a priority, so it is medium.` });
  if (!/^[ x~!]?$/i.test(mark)) remarks.push({ line, message: `[${mark}] is not a status, so the task is open.` });
  const roles = list('agents');
  const facts = {
    Type: fields.get('type'),
    'Roles, in working order': roles.length > 1 && roles.join(', '),
    'Files to change, at most': fields.get('max_files'),
    'An earlier attempt failed': failure,
  };
  return {
    ref: refOf(id),
    line,
    subject: rest.trim() || `Task ${refOf(id)}`,
    description: Object.entries(facts)
      .flatMap(([label, value]) => (value ? `${label}: ${value}` : []))
      .join('\n'),
    priority: priority ?? 'medium',
    roles,
    after: [...new Set(list('depends').map(refOf))],
    isDone: mark.toLowerCase() === 'x',
  };
}

/** Takes out each dependency that names no task or closes a cycle. The walk keeps its own stack, for long chains. */
function dropBrokenDependencies(tasks: Map<string, ReadTask>): Remark[] {
  const remarks: Remark[] = [];
  const states = new Map<string, 'open' | 'closed'>();
  const stack = [...tasks.values()].reverse();
  for (let task = stack.at(-1); task; task = stack.at(-1)) {
    if (states.has(task.ref)) {
      states.set(task.ref, 'closed');
      stack.pop();
      continue;
    }
    states.set(task.ref, 'open');
    const { line, ref: own } = task;
    task.after = task.after.filter((ref) => {
      const blocker = tasks.get(ref);
      const fault = !blocker ? 'no task has that id' : states.get(ref) === 'open' && 'that would make a cycle';
      if (fault) remarks.push({ line, message: `Task ${own} will not wait for ${ref}, as ${fault}.` });
      else if (blocker && !states.has(ref)) stack.push(blocker);
      return !fault;
    });
  }
  return remarks;
}

/** Prose becomes one task, for the leader. */
export function readRoadmap(text: string, file: string): Reading {
  const prose = text.replace(/\r\n?/g, '\n').trim();
  if (!prose) return { remarks: [{ line: 1, message: 'Skipped, as the file is empty.' }] };
  const description = `Turn the roadmap below into tasks, each small enough for one agent, with the tasks that it waits for and how to tell that it is done. Leave out what is done or on the board already, and ask the person what is unclear. Then complete this task.\n\n${prose}`;
  if (new TextEncoder().encode(description).length > MAX_TEXT_BYTES)
    throw new Failure('limit', 'A roadmap in prose is limited to 1 MB.');
  const task = { ref: 'roadmap', line: 1, subject: `Break down ${file}`, description, priority: 'high' } as const;
  return { tasks: [{ ...task, roles: [], after: [], isDone: false, isForLeader: true }], remarks: [] };
}
