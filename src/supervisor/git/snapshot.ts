import { copyFile, mkdtemp, rm, stat, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { commitTree } from './commits';
import { git } from './git';
import { splitNul } from './repository';

/** A commit of a worktree as it is now, edits and untracked files included. Its files, index and branch are untouched. */
export async function snapshot(worktree: string): Promise<string> {
  const clean = await headIfClean(worktree);
  if (clean) return clean;
  const [head = '', index = ''] = (await git(worktree, ['rev-parse', 'HEAD', '--git-path', 'index'])).split('\n');
  const folder = await mkdtemp(join(tmpdir(), 'swarmdeck-'));
  try {
    // A copy of the real index spares git reading every file. Its time tells git which entries it cannot trust.
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    const { atime, mtime } = await stat(resolve(worktree, index));
    await copyFile(resolve(worktree, index), env.GIT_INDEX_FILE);
    await utimes(env.GIT_INDEX_FILE, atime, mtime);
    await git(worktree, ['add', '--all'], { env });
    return await commitTree(worktree, await git(worktree, ['write-tree'], { env }), [head], 'Uncommitted work');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Most worktrees are clean, and one command can say both that and their commit. */
async function headIfClean(worktree: string): Promise<string | undefined> {
  const format = ['--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '--untracked-files=normal'];
  const entries = splitNul(await git(worktree, ['--no-optional-locks', 'status', ...format]));
  return entries.every((entry) => entry.startsWith('#'))
    ? entries.join('\n').match(/^# branch\.oid (\w+)$/m)?.[1]
    : undefined;
}
