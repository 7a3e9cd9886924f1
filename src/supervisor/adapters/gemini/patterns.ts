import { DISK_DEVICES, DISK_TOOLS } from '../../../core/permissions/destructive';
import { WRAPPERS } from '../../../core/permissions/shell';

// Gemini CLI matches a pattern against a line and against each command in it, from the start, as JSON with a NUL after
// it. It has no lookahead, and refuses a quantifier after a group.
const either = (...patterns: string[]): string => `(?:${patterns.join('|')})`;
const maybe = (...patterns: string[]): string => either('', ...patterns);

const ANY = String.raw`[^\x00]*`;
const IN_COMMAND = String.raw`[^\x00;&|>]*`;
const WORD_START = String.raw`(?:\b|\\n)`;
const LATER_WORD = String.raw`${IN_COMMAND}(?: |\\n|\\t)[\\"']*`;
const NO_MORE_WORDS = String.raw` *(?:[>;&|]|"\x00)`;
const FOLDER = maybe(String.raw`\S*/`);
/** What may come before a program's name. It does not split a line that it cannot parse, or a script for a shell. */
const PROGRAM = [
  maybe(`${ANY}[;&|] *`, String.raw`${ANY}sh <<${ANY}\\n *`),
  maybe(String.raw`\w+=${maybe(`${IN_COMMAND}=`)}\S* +`),
  maybe(`${FOLDER}${either(...WRAPPERS)}${maybe(` ${IN_COMMAND}`)} `),
  FOLDER,
].join('');

const GIT = `${PROGRAM}git +${maybe(`-${LATER_WORD}`)}`;
const RECURSIVE = String.raw`${LATER_WORD}(?:-\w*[rR]|--recursive)`;
const FIND_DELETES = String.raw`${LATER_WORD}(?:-delete|rm\b)`;
const DELETES_TREE = WORD_START + either(String.raw`rm\b${RECURSIVE}`, String.raw`find\b${FIND_DELETES}`);
const OUTSIDE = either(String.raw`${LATER_WORD}(?:[/~]|\w:)`, String.raw`${IN_COMMAND}(?:[$\x60{]|\.\.)`);
const OUTSIDE_OR_WHOLE = either(OUTSIDE, String.raw`${LATER_WORD}\./?[ "\\;]`);

/** It has no hook that could ask `whyDestructive`. These cover what that knows, and a few harmless look-alikes. */
export const LOOKS_DESTRUCTIVE = [
  String.raw`${GIT}push${LATER_WORD}(?:-\w*[fd]|--force|--delete|--mirror|[+:])`,
  `${GIT}reset${LATER_WORD}--hard`,
  `${GIT}clean${LATER_WORD}-`,
  String.raw`${PROGRAM}rm\b${either(RECURSIVE + OUTSIDE_OR_WHOLE, OUTSIDE_OR_WHOLE + RECURSIVE)}`,
  String.raw`${PROGRAM}find\b${OUTSIDE}${FIND_DELETES}`,
  String.raw`${PROGRAM}xargs\b${IN_COMMAND}${DELETES_TREE}`,
  String.raw`${ANY}${WORD_START}(?:cd|pushd)\b${either(OUTSIDE, ' -', NO_MORE_WORDS)}${ANY}${DELETES_TREE}`,
  `${PROGRAM}${either('env', 'printenv', 'export', 'declare', 'typeset')}${either(' +-', NO_MORE_WORDS)}`,
  String.raw`${PROGRAM}(?:set|env +\w+=\S*)${NO_MORE_WORDS}`,
  `${PROGRAM}printenv${IN_COMMAND}(?i:key|token|secret|passw)`,
  String.raw`${PROGRAM}${either(...DISK_TOOLS, 'diskutil')}\b`,
  String.raw`${ANY}(?:/proc/\S+/environ|(?:of=|> *)/dev/${either(...DISK_DEVICES)})`,
];

/** Quotes may stand between any two of its words. */
export const guardedPattern = (pattern: string): string =>
  ['', ...pattern.split('*')].map((piece) => piece.split(' ').map(literal).join(String.raw`[ \\"']+`)).join(ANY);

export const literal = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/[!-/:-@[-^`{-~]/g, '\\$&');
