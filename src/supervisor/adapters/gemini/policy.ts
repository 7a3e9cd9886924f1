import { stringify } from 'smol-toml';
import { isCommandRule, prefixOf } from '../../../core/permissions/rules';
import type { PermissionMode } from '../../../core/teams/settings';
import type { Provisions } from '../adapter';
import { guardedPattern, LOOKS_DESTRUCTIVE, literal } from './patterns';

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
