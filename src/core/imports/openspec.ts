import { Failure } from '../failure';
import type { TaskOrder } from './commands';
import { isLayout, type Reading, type ReadTask, type Remark, skipped, splitLines } from './reading';

/** As OpenSpec counts them: any list marker, and a box of at most one character that does not start a link. */
const TASK = /^(\s*(?:[-*+]|\d{1,9}[.)])\s*\[)(\s*[^\]\s]?\s*)\](?:(?<=\[\s+\])|(?![([]))(.*)/;
const NUMBER = /^(\d+(?:\.\d+)+[a-z]*)\.?(?:\s+|$)/i;
const MAX_DEPENDENCIES = 200_000;

interface Box extends ReadTask {
  /** The heading that it is under. */
  group: string;
}

/** An OpenSpec change's `tasks.md`. `preface` starts each task's description. */
export function readChange(text: string, order: TaskOrder, preface: string): Reading {
  const { boxes, remarks } = readBoxes(text);
  if (boxes.length === 0) remarks.push({ line: 1, message: 'The change has no tasks yet.' });
  const steps: Box[][] = [];
  for (const box of order === 'none' ? [] : boxes) {
    const step = steps.at(-1);
    if (order === 'groups' && step?.[0]?.group === box.group) step.push(box);
    else steps.push([box]);
  }
  chain(steps);
  const tasks = boxes.map(({ group, ...task }) => ({
    ...task,
    description: [preface, group && `Part: ${group}`, task.description.trim()].filter(Boolean).join('\n\n'),
  }));
  return { tasks, remarks };
}

/** Each step waits for the one before it and, if that is done, for the last that is not. */
function chain(steps: Box[][]): void {
  let previous: string[] = [];
  let lastOpen = previous;
  let count = 0;
  for (const step of steps) {
    const after = lastOpen === previous ? previous : [...lastOpen, ...previous];
    for (const box of step) box.after = box.isDone ? previous : after;
    count += step.length * after.length;
    previous = step.map(({ ref }) => ref);
    if (step.some(({ isDone }) => !isDone)) lastOpen = previous;
  }
  if (count > MAX_DEPENDENCIES)
    throw new Failure('limit', 'That order makes over 200,000 dependencies. Choose another order.');
}

function readBoxes(text: string): { boxes: Box[]; remarks: Remark[] } {
  const boxes = new Map<string, Box>();
  const remarks: Remark[] = [];
  const uses = new Map<string, number>();
  let group = '';
  /** The task that an indented line belongs to. */
  let open: Box | undefined;
  for (const [index, content] of splitLines(text).entries()) {
    const line = index + 1;
    const [, start, mark = '', tail = ''] = TASK.exec(content) ?? [];
    const [numbering = '', number] = NUMBER.exec(tail.trim()) ?? [];
    const subject = tail.trim().slice(numbering.length) || number;
    if (start && subject) {
      const name = number ?? subject.normalize('NFKC');
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      if (number && use > 1) remarks.push({ line, message: `Another task has the number ${number} too.` });
      const ref = use > 1 ? `${name} (${use})` : name;
      const isDone = mark.trim().toLowerCase() === 'x';
      open = { ref, line, subject, description: '', priority: 'medium', roles: [], after: [], isDone, group };
      boxes.set(ref, open);
    } else if (start) remarks.push(skipped(line, content, 'the task has no text'));
    else if (open && /^[ \t]+\S/.test(content) && !/^\s{0,3}##\s/.test(content))
      open.description += `${content.trim()}\n`;
    else if (content.trim()) {
      open = undefined;
      group = /^\s*##\s+(.*\S)/.exec(content)?.[1] ?? group;
      if (!isLayout(content)) remarks.push(skipped(line, content, 'it is not a task line'));
    }
  }
  return { boxes: [...boxes.values()], remarks };
}

/** The file with one task's box set and not a byte else changed. Nothing if the task is no longer in it. */
export function withTick(
  text: string,
  { ref, subject }: Pick<ReadTask, 'ref' | 'subject'>,
  isDone: boolean,
): string | undefined {
  const namesakes = readBoxes(text).boxes.filter((box) => box.subject === subject);
  // It may have been renumbered.
  const box = namesakes.length === 1 ? namesakes[0] : namesakes.find((one) => one.ref === ref);
  if (!box || box.isDone === isDone) return box && text;
  const lines = splitLines(text);
  return lines.with(box.line - 1, lines[box.line - 1]?.replace(/\[.*?\]/, isDone ? '[x]' : '[ ]') ?? '').join('');
}
