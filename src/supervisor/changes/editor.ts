import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { parse } from 'node:path';
import { promisify } from 'node:util';
import { spawn } from 'cross-spawn';
import { Failure } from '../../core/failure';
import { splitWords } from '../../core/words';
import { findExecutable } from '../agents/environment';

type Variables = Record<string, string>;

/** These need a terminal, and the window has none to give them. */
const TERMINAL_EDITORS = /^(n?vim?|nano|pico|ed|micro|hx|helix|kak|joe|mg|editor|sensible-editor)$/;

/** The file is only ever an editor's argument. Asking the system to "open" it could run it. */
export async function openInEditor(file: string, env: Variables): Promise<void> {
  const [program, ...args] = configuredEditor(env) ?? (await systemEditor(env));
  const path = program && (await findExecutable(program, env));
  if (!path) {
    const problem = program ? `The editor ${program} was not found.` : 'No text editor was found.';
    throw new Failure('not-found', `${problem} Set VISUAL to your editor's command, such as "code".`);
  }
  const editor = spawn(path, [...args, file], { cwd: homedir(), env, detached: true, stdio: 'ignore' });
  editor.unref();
  await once(editor, 'spawn');
}

function configuredEditor({ VISUAL = '', EDITOR = '' }: Variables): string[] | undefined {
  return Object.entries({ VISUAL, EDITOR })
    .map(([variable, line]) => splitWords(variable, line, process.platform))
    .find(([program]) => program && !TERMINAL_EDITORS.test(parse(program).name));
}

async function systemEditor(env: Variables): Promise<string[]> {
  if (process.platform === 'darwin') return ['open', '-t'];
  if (process.platform === 'win32') return ['notepad'];
  const entry = await promisify(execFile)('xdg-mime', ['query', 'default', 'text/plain'], { env }).then(
    ({ stdout }) => stdout.trim(),
    () => '',
  );
  return entry ? ['gtk-launch', entry] : [];
}
