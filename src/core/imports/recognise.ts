import { isSlipFor } from '../suggest';

/** Beyond this many pairs, titles are compared only where the ref is the same. */
const MAX_COMPARISONS = 10_000;
const SHARED_WORDS = 0.8;

/** A line of a file, now or when it was last imported. */
export interface Line {
  /** Its place, such as a task's number or a schedule's time. */
  ref: string;
  subject: string;
}

/**
 * Pairs a file's lines with what an earlier import made of them. Numbers shift when a line is inserted and start again
 * in a new plan, so a title counts for more than a ref. What `isFixed` cannot be rewritten, so a ref alone never finds it.
 */
export function recognise<Now extends Line, Earlier extends Line & { isFixed?: boolean }>(
  lines: Now[],
  earlier: Earlier[],
): { pairs: Map<Now, Earlier>; gone: Earlier[] } {
  const pairs = new Map<Now, Earlier>();
  const left = new Set(earlier);

  function pairBy(keyOf: (line: Line) => string, fits = (_now: Now, _old: Earlier): boolean => true): void {
    const candidates = new Map<string, Set<Earlier>>();
    for (const old of left) candidates.set(keyOf(old), (candidates.get(keyOf(old)) ?? new Set()).add(old));
    for (const now of left.size > 0 ? lines : []) {
      const alike = pairs.has(now) ? undefined : candidates.get(keyOf(now));
      for (const old of alike ?? []) {
        if (!fits(now, old)) continue;
        pairs.set(now, old);
        left.delete(old);
        alike?.delete(old);
        break;
      }
    }
  }

  pairBy(({ ref, subject }) => `${ref}\n${subject}`);
  pairBy(({ subject }) => subject.normalize('NFKC'));
  pairBy(({ ref }) => ref, isReworded);
  if (left.size * (lines.length - pairs.size) <= MAX_COMPARISONS) pairBy(() => '', isReworded);
  pairBy(
    ({ ref }) => ref,
    (_now, old) => !old.isFixed,
  );
  return { pairs, gone: [...left] };
}

/** A slip is mended, or nearly all the words of the shorter title are in the longer. */
function isReworded(now: Line, old: Line): boolean {
  const [before, after] = [wordsOf(old.subject), wordsOf(now.subject)];
  const [added, dropped] = [without(after, before), without(before, after)];
  // "Build part 1" and "Build part 2" are two tasks.
  if ([added, dropped].every((words) => /\d/.test(words.join()))) return false;
  const [newWord, oldWord] = [added.join(' '), dropped.join(' ')];
  const isSlip = newWord.length > 3 && isSlipFor(newWord, oldWord);
  const shared = before.size - dropped.length;
  return isSlip || (shared > 1 && shared >= SHARED_WORDS * Math.min(before.size, after.size));
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

const without = (words: Set<string>, others: Set<string>): string[] => [...words].filter((word) => !others.has(word));
