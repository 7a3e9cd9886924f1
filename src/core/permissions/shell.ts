import { parse } from 'shell-quote';

const MAX_NESTING = 8;
const SHELLS = new Set(['sh', 'bash', 'zsh', 'dash', 'ksh', 'fish']);
/** Words after which the real command follows, perhaps behind options. */
export const WRAPPERS = new Set([
  'sudo',
  'doas',
  'env',
  'command',
  'exec',
  'nohup',
  'nice',
  'time',
  'timeout',
  'xargs',
  'stdbuf',
  'setsid',
]);
const KEYWORDS = new Set(['if', 'then', 'else', 'elif', 'do', 'while', 'until', '!', '{']);
/** Options of the wrappers whose value is a word of its own. */
const TAKES_VALUE = /^-[ugnIPsk]$/;
const HEREDOC = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n(.*?)\n\s*\2(?=\n|$)/gs;
const SUBSTITUTION = /\$\(((?:[^()]|\([^()]*\))*)\)|`([^`]*)`/g;

/**
 * Every simple command that a shell line would run, as its words: those in pipelines, lists, substitutions and
 * `sh -c` too, and without the wrappers in front of them. Variables are left as written. It reads what an honest agent
 * writes; it is no defence against a line that is made to deceive.
 */
export function commandsIn(line: string, depth = 0): string[][] {
  if (depth > MAX_NESTING) return [];
  const nested: string[] = [];
  const text = line
    .replace(HEREDOC, (_whole, _quote, _end, rest: string, body: string, offset: number, whole: string) => {
      if (/\b(ba|z|da|k)?sh\s*$/.test(whole.slice(0, offset))) nested.push(body);
      return rest;
    })
    .replaceAll('\\\n', ' ')
    .replace(/'[^']*'|"(?:[^"\\]|\\.)*"|(?<=^|\s)#[^\n]*|\n|`[^`]*`/gs, (token) => {
      if (token === '\n') return ' ; ';
      if (token.startsWith('#')) return '';
      if (!token.startsWith("'"))
        nested.push(...Array.from(token.matchAll(SUBSTITUTION), ([, inner, quoted]) => inner ?? quoted ?? ''));
      return token.startsWith('`') ? "'$(…)'" : token;
    });

  const commands = split(text).map(unwrap);
  for (const [program = '', ...args] of commands) {
    if (program === 'eval') nested.push(args.join(' '));
    if (SHELLS.has(program)) nested.push(args[args.findIndex((arg) => /^-[a-z]*c$/.test(arg)) + 1] ?? '');
  }
  return [...commands.filter((words) => words.length > 0), ...nested.flatMap((inner) => commandsIn(inner, depth + 1))];
}

function split(text: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of parse(text, (variable) => `$${variable}`)) {
    if (typeof token === 'string') commands.at(-1)?.push(token);
    else if ('pattern' in token) commands.at(-1)?.push(token.pattern);
    else if ('op' in token && /^[<>]+&?$/.test(token.op)) commands.at(-1)?.push(token.op);
    else commands.push([]);
  }
  return commands;
}

function unwrap(words: string[]): string[] {
  const [first = '', ...rest] = words;
  const program = first.replace(/^.*\//, '');
  if (KEYWORDS.has(first) || /^\w+=/.test(first)) return unwrap(rest);
  if (!WRAPPERS.has(program)) return words.length > 0 ? [program, ...rest] : [];
  const start = rest.findIndex(
    (word, index) => !/^(-|\w+=|[\d.]+[smhd]?$)/.test(word) && !TAKES_VALUE.test(rest[index - 1] ?? ''),
  );
  // With nothing after it, as in `env` or `env > file`, the wrapper is the command.
  return start < 0 || /^[<>]/.test(rest[start] ?? '') ? [program] : unwrap(rest.slice(start));
}
