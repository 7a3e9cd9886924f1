import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { spawn } from 'cross-spawn';
import type { Output } from '../../core/commands';
import { Failure } from '../../core/failure';
import { readChange } from '../../core/imports/openspec';
import type { Environment } from '../../core/protocol/messages';
import { plural } from '../../core/text';
import { baseEnvironment, findExecutable } from '../agents/environment';
import { existingFolder } from '../agents/spawner';
import { readDocument } from '../files/documents';

const TIME_LIMIT_MS = 60_000;

/** The one on the PATH, and never one that the repository brings. */
export async function runOpenSpec(
  repo: string,
  args: string[],
  forwarded?: Environment,
): Promise<Output<'openspec.new'>> {
  // The person would never see its notice about telemetry.
  const env = { ...(await baseEnvironment(forwarded)), OPENSPEC_TELEMETRY: '0', NO_COLOR: '1' };
  const file = await findExecutable('openspec', env);
  if (!file)
    throw new Failure('not-found', 'The OpenSpec CLI is not installed. Run "npm install -g @fission-ai/openspec".');
  const child = spawn(file, args, { cwd: existingFolder(repo), env, timeout: TIME_LIMIT_MS, windowsHide: true });
  child.stdin?.end();
  const printed = [child.stderr, child.stdout].map((stream) => stream && readAll(stream));
  const [code] = await once(child, 'close');
  return { isOk: code === 0, output: (await Promise.all(printed)).join('').trim() };
}

/** With no terminal to ask in, the CLI would archive a change that is unfinished. */
export function checkAllTicked(repo: string, change: string): void {
  const file = join(repo, 'openspec', 'changes', change, 'tasks.md');
  const open = existsSync(file)
    ? readChange(readDocument(file), 'none', '').tasks?.filter(({ isDone }) => !isDone)
    : [];
  if (open?.length)
    throw new Failure('needs-force', `${file} has ${plural(open.length, 'open task')}. Land the team's work first.`);
}
