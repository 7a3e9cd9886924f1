import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '../../core/failure';
import { keepShellLine } from '../../wire/batch-file';
import { maskDescriptors } from '../../wire/mask-descriptors';
import type { Child, Command } from './child';

/** A process that escaped the tree can hold the pipes open for ever. */
const DRAIN_MS = 1000;

export function startPiped({ file, args: given, cwd, env }: Command, onOutput: (output: string) => void): Child {
  const { args, windowsVerbatimArguments } = keepShellLine(file, given);
  const child = spawn(file, args, {
    windowsVerbatimArguments,
    cwd,
    env,
    // On Windows this would open a console window instead of a session.
    detached: process.platform !== 'win32',
    windowsHide: true,
    stdio: ['ignore', 'pipe', 'pipe', ...maskDescriptors()],
  }) as ChildProcessByStdio<null, Readable, Readable>;
  child.on('error', console.error);
  if (child.pid === undefined) throw new Failure('failed', `The system refused to start ${file}.`);

  const pipes = [child.stdout, child.stderr];
  // No terminal driver is there to return the carriage.
  for (const pipe of pipes) pipe.setEncoding('utf8').on('data', (text) => onOutput(text.replaceAll('\n', '\r\n')));
  const closed = new Promise((resolve) => child.once('close', resolve));
  return {
    pid: child.pid,
    exited: new Promise((resolve) => {
      child.once('exit', (code, signal) => resolve(signal ? { signal } : { exitCode: code ?? undefined }));
    }),
    write(): void {},
    resize(): void {},
    async drain(): Promise<void> {
      await Promise.race([closed, delay(DRAIN_MS)]);
      for (const pipe of pipes) pipe.destroy();
    },
  };
}
