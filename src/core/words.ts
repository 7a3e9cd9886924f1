import { split } from 'shlex';
import { Failure } from './failure';

/** A quoted part, or a backslash outside any. */
const QUOTED_OR_BACKSLASH = /"[^"]*"|'[^']*'|\\/g;

/** Splits a typed command as a shell would, except that on Windows a backslash belongs to a path. */
export function splitWords(what: string, line: string, platform: string): string[] {
  const keepBackslashes = (part: string): string => (part.startsWith("'") ? part : part.replaceAll('\\', '\\\\'));
  try {
    return split(platform === 'win32' ? line.replace(QUOTED_OR_BACKSLASH, keepBackslashes) : line);
  } catch {
    throw new Failure('invalid', `${what} has a quote that is not closed, or ends in a backslash.`);
  }
}
