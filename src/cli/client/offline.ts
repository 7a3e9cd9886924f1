import { existsSync } from 'node:fs';
import type { Input } from '../../core/commands';
import { Failure } from '../../core/failure';
import { chooseDataDir, serverFile } from '../../wire/data-dir';
import type { Role } from '../../wire/holder';
import { Invocation, NeedsSupervisor } from '../invocation';
import { requireCurrentNode } from '../node-version';
import { runProgram } from '../program';
import { findRunning } from './find-running';
import type { LocalIo } from './local-io';

/**
 * Runs a command line that needs no supervisor, such as help. For any other it does nothing and gives nothing. With
 * `isOwnProcess` it is one that never needs a supervisor, and may ask for input.
 */
export async function runOffline(
  input: Input<'cli.run'>,
  io: LocalIo,
  isOwnProcess = false,
): Promise<number | undefined> {
  requireCurrentNode();
  const needSupervisor = (): Promise<never> => Promise.reject(new NeedsSupervisor());
  const cli = new Invocation(input, {
    caller: { cwd: process.cwd(), env: process.env },
    signal: io.interruption.signal,
    invoke: needSupervisor,
    emit: (request) =>
      isOwnProcess || request instanceof Uint8Array || isOutput(request.type) ? io.answer(request) : needSupervisor(),
    isRunning,
    ownProcess: isOwnProcess ? { hostSupervisor } : undefined,
  });
  try {
    return await runProgram(input.argv, cli);
  } catch (error) {
    if (error instanceof NeedsSupervisor) return undefined;
    throw error;
  }
}

async function hostSupervisor(folder: string): Promise<void> {
  const hasRun = await (await import('../host-headless')).hostHeadless(folder, { takesOver: true });
  if (!hasRun) throw new Failure('conflict', `${folder} is open in the app.`);
}

const isOutput = (type: string): boolean => type === 'stderr' || type === 'answer-follows';

async function isRunning(role: Role): Promise<boolean> {
  // Only the shared server can say, or the attempt to reach it.
  if (existsSync(serverFile(chooseDataDir(process.env)))) throw new NeedsSupervisor();
  const socket = await findRunning(chooseDataDir(process.env), role);
  socket?.destroy();
  return socket !== undefined;
}
