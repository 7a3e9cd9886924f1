import { closest, distance } from 'fastest-levenshtein';
import { Failure } from './failure';

const MAX_TYPO_DISTANCE = 3;
const MAX_LISTED = 40;

/** A "not found" failure that offers the nearest known name, or lists the names when there are few. */
export function notFound(what: string, wanted: string, known: Iterable<string>, maxListed = MAX_LISTED): Failure {
  const names = [...known];
  const nearest = closest(wanted, names);
  const typoDistance = Math.min(MAX_TYPO_DISTANCE, Math.floor(wanted.length / 2));
  let hint = '';
  if (nearest && distance(wanted.toLowerCase(), nearest.toLowerCase()) <= typoDistance) {
    hint = ` Did you mean "${nearest}"?`;
  } else if (names.length > 0 && names.length <= maxListed) {
    hint = ` Choose from: ${names.join(', ')}.`;
  }
  return new Failure('not-found', `No ${what} ${JSON.stringify(wanted)}.${hint}`);
}

/** Whether a word differs from a known one only in letter case, in `-` and `_`, or by one letter. */
export function isSlipFor(known: string, typed: string): boolean {
  const bare = (word: string): string => word.toLowerCase().replace(/[-_]/g, '');
  return distance(bare(known), bare(typed)) <= 1;
}
