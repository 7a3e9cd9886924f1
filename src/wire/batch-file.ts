import { existsSync, readFileSync } from 'node:fs';
import { win32 } from 'node:path';
import { Failure } from '../core/failure';

export interface Invocation {
  file: string;
  args: string[];
  env: Record<string, string>;
}

/** The line with which a shim of npm, pnpm or Yarn hands all its arguments to a file beside or below it. */
const HAND_OVER = /(?:(?:"%_prog%"|\bnode(?:\.exe)?"?)((?: +--?[\w=.-]+)*) +|^@?)"%(?:dp0%|~dp0)\\([^"%]+)" +%\*/im;
const OTHER_INTERPRETER = /SET "_prog=(?!(?:%dp0%\\)?node(?:\.exe)?")/i;
const NODE_PATH = /SET "NODE_PATH=([^"%]+)"/i;
const CHANGED_BY_CMD = /["%!^&|<>\r\n]/;

/** On Windows, replaces a `.cmd` or `.bat` file by a program that can be started with these very arguments. */
export function withoutBatchFile<Given extends Invocation>(given: Given): Given {
  if (process.platform !== 'win32' || !/\.(cmd|bat)$/i.test(given.file)) return given;
  return { ...given, ...unwrapBatchFile(given, readFileSync(given.file, 'utf8'), existsSync) };
}

/** cmd.exe cuts an argument at a newline and acts on `&` and `%`, so a shim's target is started in the shim's place. */
export function unwrapBatchFile(
  { file, args, env }: Invocation,
  source: string,
  exists: (path: string) => boolean,
): Invocation {
  const [, nodeFlags, relative] = (!OTHER_INTERPRETER.test(source) && source.match(HAND_OVER)) || [];
  const beside = (path: string): string => win32.join(win32.dirname(file), path);
  if (relative && nodeFlags !== undefined) {
    const folders = [win32.dirname(file), ...(env.PATH ?? '').split(win32.delimiter).filter(Boolean)];
    const node = folders.map((folder) => win32.join(folder, 'node.exe')).find(exists);
    if (!node) throw new Failure('not-found', `${file} needs Node.js, which is not on the PATH.`);
    const modules = source.match(NODE_PATH)?.[1];
    return {
      file: node,
      args: [...nodeFlags.split(' ').filter(Boolean), beside(relative), ...args],
      env: modules ? { ...env, NODE_PATH: modules } : env,
    };
  }
  if (relative && /\.exe$/i.test(relative)) return { file: beside(relative), args, env };
  if ([file, ...args].some((word) => CHANGED_BY_CMD.test(word))) {
    throw new Failure(
      'invalid',
      `${file} is a batch file, and cmd.exe would change its arguments. Name the program that it starts instead.`,
    );
  }
  return { file: env.ComSpec ?? 'cmd.exe', args: ['/d', '/c', 'call', file, ...args], env };
}

/** Node would write each quote of a `cmd /s /c` line as `\"`, which cmd.exe does not know. It strips one outer pair. */
export function keepShellLine(file: string, args: string[]): { args: string[]; windowsVerbatimArguments: boolean } {
  const isShellLine = /^cmd(\.exe)?$/i.test(win32.basename(file)) && args.slice(-3, -1).join(' ') === '/s /c';
  return { args: isShellLine ? args.with(-1, `"${args.at(-1)}"`) : args, windowsVerbatimArguments: isShellLine };
}
