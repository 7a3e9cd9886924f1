import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { spawn } from 'cross-spawn';
import { Failure } from '../core/failure';

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** `node` means the agent's own runtime, so that a script works where Node is not installed. */
export async function runCommand([file = '', ...args]: string[]): Promise<Outcome> {
  const isNode = file === 'node';
  const child = spawn(isNode ? process.execPath : file, args, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: isNode ? '1' : undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout = '', stderr = '', [code]] = await Promise.all([
    child.stdout ? text(child.stdout) : '',
    child.stderr ? text(child.stderr) : '',
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

/** Gives the output of a command that has to succeed. */
export async function outputOf(command: string[]): Promise<string> {
  const { code, stdout, stderr } = await runCommand(command);
  if (code !== 0) throw new Failure('failed', `${command.join(' ')} failed\n${stdout}${stderr}`.trim());
  return stdout;
}

export async function clawteam<Result>(...args: string[]): Promise<Result> {
  return JSON.parse(await outputOf(['clawteam', '--json', ...args]));
}
