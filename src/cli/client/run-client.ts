import { fstatSync } from 'node:fs';
import type { Commands, Input } from '../../core/commands';
import { Failure, hasCode, messageOf } from '../../core/failure';
import { MAX_REQUEST_BYTES } from '../../core/limits';
import { Client, newRequestId } from '../../core/protocol/client';
import { readGlobalOptions } from '../global-options';
import { findSupervisor, isAgent, type Line, MAX_QUICK_RETRIES } from './line';
import { LocalIo } from './local-io';

const QUICK_MS = 5_000;
const STDOUT = 1;

/** Has the supervisor run a command line, and gives the exit code. */
export async function runClient(argv: string[]): Promise<number> {
  const io = new LocalIo();
  try {
    adoptAliases(process.env);
    const { env, command } = readGlobalOptions(argv);
    Object.assign(process.env, env);
    if ((command === 'worker' || command === 'server') && !isAgent()) {
      return (await (await import('./offline')).runOffline(describeCall(argv), io, true)) ?? 1;
    }
    if (command !== 'mcp' || argv.some((word) => word === '-h' || word === '--help')) {
      return await runUntilAnswered(describeCall(argv), io);
    }
    await (await import('../mcp/server')).serveMcp();
    return 0;
  } catch (error) {
    const message = messageOf(error);
    const report = argv.includes('--json')
      ? io.answer(Buffer.from(`${JSON.stringify({ error: message }, null, 2)}\n`))
      : io.answer({ type: 'stderr', text: `error: ${message}\n` });
    await report.catch(() => {});
    return 1;
  }
}

/** ClawTeam's later documentation writes `OH_X` for `CLAWTEAM_X`. */
function adoptAliases(env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(env)) if (name.startsWith('OH_')) env[name.replace('OH_', 'CLAWTEAM_')] ||= env[name];
}

function describeCall(argv: string[]): Input<'cli.run'> {
  if (Buffer.byteLength(JSON.stringify(argv)) > MAX_REQUEST_BYTES) {
    throw new Failure('limit', 'The command line is over the limit of 16 MB.');
  }
  // Opening a pipe as a stream is slow enough to leave until the request is on its way.
  if (process.platform !== 'win32' && !fstatSync(STDOUT).isCharacterDevice()) return { argv, color: false };
  const { isTTY, columns } = process.stdout;
  return { argv, columns, color: Boolean(isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb' };
}

async function runUntilAnswered(input: Input<'cli.run'>, io: LocalIo): Promise<number> {
  const id = newRequestId();
  for (let retries = 0; ; retries++) {
    // Whatever is wrong with the folder or the socket is reported below, by a command that needs them.
    let line = await findSupervisor().catch(() => undefined);
    if (!line) {
      const { reachSupervisor } = await import('./reach-supervisor');
      // When a supervisor dies all its waiting agents come here at once, and must not each load the whole syntax.
      const exitCode = isAgent() && retries > 0 ? undefined : await (await import('./offline')).runOffline(input, io);
      if (exitCode !== undefined) return exitCode;
      line = await reachSupervisor({ hasJustLeft: retries > 0 });
    }

    const startedAt = Date.now();
    try {
      return await call(line, id, input, io);
    } catch (error) {
      if (!hasCode(error, 'disconnected')) throw error;
      const exitCode = await io.exitCodeIfAnswered();
      if (exitCode !== undefined && !io.receipt) return exitCode;
      if (Date.now() - startedAt > QUICK_MS) retries = 0;
      if (retries === MAX_QUICK_RETRIES || io.interruption.signal.aborted) throw error;
    }
  }
}

async function call({ channel, origin }: Line, id: string, input: Input<'cli.run'>, io: LocalIo): Promise<number> {
  // The first signal lets the command end in good order; a second one ends this process.
  const interrupt = (): void => io.interruption.abort(new Failure('failed', 'Interrupted.'));
  try {
    const client = new Client<Commands>(channel);
    if (io.receipt) {
      await client.call('mail.discard', io.receipt, { origin });
      const answered = await io.exitCodeIfAnswered();
      if (answered !== undefined) return answered;
    }
    const result = client.call('cli.run', input, {
      id,
      origin,
      signal: io.interruption.signal,
      onEvent: (request) => io.answer(request),
    });
    // While the supervisor works.
    process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
    io.openOutput();
    return (await result).exitCode;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}
