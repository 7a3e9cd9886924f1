import { stringify } from 'smol-toml';
import { DISK_DEVICES, DISK_TOOLS } from '../../../core/permissions/destructive';
import { isCommandRule, prefixOf } from '../../../core/permissions/rules';
import { WRAPPERS } from '../../../core/permissions/shell';
import type { PermissionMode } from '../../../core/teams/settings';
import type { Provisions } from '../adapter';

// Gemini CLI matches a pattern against a line and against each command in it, from the start, as JSON with a NUL after
// it. It has no lookahead, and refuses a quantifier after a group.
const ANY = String.raw`[^\x00]*`;
const IN_COMMAND = String.raw`[^\x00;&|]*`;
const NEXT_WORD = String.raw`${IN_COMMAND} [\\"']*`;
const LAST_WORD_END = String.raw` *(?:[>;&|]|"\x00)`;
const PROGRAM = String.raw`(?:|\S*/|(?:${[...WRAPPERS].join(' |')} |\w+=)${IN_COMMAND})`;
const RECURSIVE_DELETE = String.raw`rm${NEXT_WORD}--?\w*[rR]`;
const GIT = `${PROGRAM}git +(?:|-${NEXT_WORD})`;
const OUTSIDE = String.raw`(?:${NEXT_WORD}(?:[/~]|\w:)|${IN_COMMAND}(?:[$\x60{]|\.\.))`;
const OUTSIDE_OR_WHOLE = String.raw`(?:${OUTSIDE}|${NEXT_WORD}\./?[ "\\])`;

/** It has no hook that could ask `whyDestructive`. These match all that would, and a few harmless look-alikes. */
const LOOKS_DESTRUCTIVE = [
  String.raw`${GIT}push${NEXT_WORD}(?:--?\w*[fd]|--mirror|[+:])`,
  `${GIT}(?:reset${NEXT_WORD}--hard|clean${NEXT_WORD}-)`,
  `${PROGRAM}${RECURSIVE_DELETE}${OUTSIDE_OR_WHOLE}`,
  `${PROGRAM}rm${OUTSIDE_OR_WHOLE}${NEXT_WORD}-`,
  String.raw`${PROGRAM}find${OUTSIDE}${NEXT_WORD}(?:-delete|rm\b)`,
  String.raw`${ANY}(?:xargs|cd|pushd)\b${ANY}(?:${RECURSIVE_DELETE}| -delete)`,
  `${PROGRAM}(?:(?:env|printenv|export|declare|typeset)(?: +-|${LAST_WORD_END})|set${LAST_WORD_END})`,
  `${PROGRAM}printenv${IN_COMMAND}(?:KEY|TOKEN|SECRET|PASSW)`,
  String.raw`${PROGRAM}(?:${DISK_TOOLS.join('|')}|diskutil)\b`,
  String.raw`${ANY}(?:/proc/\S+/environ|(?:of=|> *)/dev/(?:${DISK_DEVICES.join('|')}))`,
];

/** The text of a policy file. Its priorities are the lowest, so that the person's own rules win. */
export function policyFor(mode: PermissionMode, { rules, guarded }: Pick<Provisions, 'rules' | 'guarded'>): string {
  // In `full`, a rule that allows a command would make it ask about that command's redirections.
  const allowed = mode === 'full' ? [] : rules.filter(isCommandRule).map(matcherOf);
  const asked = [...LOOKS_DESTRUCTIVE, ...guarded.map(guardedPattern)].map((commandRegex) => ({ commandRegex }));
  const toolName = 'run_shell_command';
  return stringify({
    rule: [
      ...allowed.map((matcher) => ({ toolName, decision: 'allow', priority: 0, ...matcher })),
      ...asked.map((matcher) => ({ toolName, decision: 'ask_user', priority: 1, ...matcher })),
    ],
  });
}

function matcherOf(rule: string): object {
  const commandPrefix = prefixOf(rule);
  return commandPrefix ? { commandPrefix } : { commandRegex: `${literal(rule)}"` };
}

/** Quotes may stand between any two of its words. */
const guardedPattern = (pattern: string): string => ['', ...pattern.split(/[* ]+/).map(literal)].join(ANY);

const literal = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/[!-/:-@[-^`{-~]/g, '\\$&');
