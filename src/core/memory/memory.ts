import { Failure } from '../failure';

/** Every agent reads all of it in its first prompt. */
export const MAX_MEMORY_LENGTH = 12_000;
/** The type of the agent that keeps the memory, if a team has one. */
export const LIBRARIAN = 'librarian';

export const MEMORY_KINDS = ['decision', 'pitfall'] as const;
const HEADINGS = { decision: 'Decisions', pitfall: 'Pitfalls', task: 'Task log' };
export type MemorySection = keyof typeof HEADINGS;

export const EMPTY_MEMORY = Object.values(HEADINGS)
  .map((heading) => `## ${heading}\n`)
  .join('\n');

/** Adds one line at the end of a section, which is made if the person has taken it out. */
export function withEntry(memory: string, section: MemorySection, entry: string): string {
  const line = `- ${entry.trim().replace(/\s+/g, ' ')}`;
  const lines = linesOf(memory);
  const { start, end } = spanOf(lines, section);
  if (start < 0) return `${lines.join('\n')}\n\n## ${HEADINGS[section]}\n\n${line}\n`.trimStart();
  if (lines.slice(start, end).includes(line)) return memory;
  const last = lines.slice(0, end).findLastIndex((text) => text.trim() !== '');
  return `${lines.toSpliced(last + 1, 0, ...(last === start ? ['', line] : [line])).join('\n')}\n`;
}

/** Within the limit. The oldest lines of the task log make room, since the board has them too; nothing else is cut. */
export function bounded(memory: string): string {
  if (memory.length <= MAX_MEMORY_LENGTH) return memory;
  const lines = linesOf(memory);
  const { start, end } = spanOf(lines, 'task');
  let excess = lines.join('\n').length + 1 - MAX_MEMORY_LENGTH;
  const kept = lines.filter((line, index) => {
    const goes = excess > 0 && start >= 0 && index > start && index < end && line.startsWith('- ');
    if (goes) excess -= line.length + 1;
    return !goes;
  });
  if (excess <= 0) return `${kept.join('\n')}\n`;
  throw new Failure(
    'limit',
    `The team's memory is limited to ${MAX_MEMORY_LENGTH.toLocaleString('en')} characters. The person or the librarian must shorten it by ${excess}.`,
  );
}

const linesOf = (memory: string): string[] => memory.trimEnd().split(/\r\n?|\n/);

/** From a section's heading up to the next one. */
function spanOf(lines: string[], section: MemorySection): { start: number; end: number } {
  const heading = new RegExp(`^#+\\s+${HEADINGS[section]}\\s*$`, 'i');
  const start = lines.findIndex((line) => heading.test(line));
  const next = lines.findIndex((line, index) => index > start && /^##?\s/.test(line));
  return { start, end: next < 0 ? lines.length : next };
}
