import { existsSync, mkdirSync } from 'node:fs';
import { copyFile, cp, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../../core/failure';
import type { RemovedWorktree } from '../../core/workspaces/removed';
import { renameWhenFree } from '../../wire/replace-file';
import { git, inRepositoryQueue } from '../git/git';
import { branchTip, lookUpCommit } from '../git/repository';
import { FILES, GIT_FOLDER, savedRef } from './put-away';
import type { Trash } from './trash';

/** These tie git's folder to one place, so the new ones stay. */
const LINKS = ['gitdir', 'commondir'];

/** Puts a removed worktree back as it was: its files, its index and its HEAD. */
export async function bringBack(trash: Trash, { id, workspace, head, branchTip: tip }: RemovedWorktree): Promise<void> {
  const { worktree_path: worktree, repo_root: repo, branch_name: branch } = workspace;
  const [files, savedGit] = [trash.path(id, FILES), trash.path(id, GIT_FOLDER)];
  if (!head || !existsSync(repo)) {
    throw new Failure(
      'not-found',
      `The repository ${repo} is gone.${existsSync(files) ? ` The worktree's files are in ${files}.` : ''}`,
    );
  }
  mkdirSync(dirname(worktree), { recursive: true });
  await inRepositoryQueue(repo, async () => {
    if (tip && !(await branchTip(repo, branch))) await git(repo, ['branch', '--no-track', branch, tip]);
    await git(repo, ['worktree', 'add', '--force', '--no-checkout', '--detach', worktree, head]);
  });
  if (existsSync(savedGit)) {
    const filter = (path: string): boolean => dirname(path) !== savedGit || !LINKS.includes(basename(path));
    await cp(savedGit, await git(worktree, ['rev-parse', '--absolute-git-dir']), {
      recursive: true,
      preserveTimestamps: true,
      filter,
    });
  }
  // If its branch has moved on since, the worktree stays at the commit that its files belong to.
  if ((await lookUpCommit(worktree, 'HEAD')) !== head) await git(worktree, ['update-ref', '--no-deref', 'HEAD', head]);
  if (existsSync(files)) {
    await rm(join(files, '.git'), { force: true });
    await copyFile(join(worktree, '.git'), join(files, '.git'));
    await rm(worktree, { recursive: true });
    await renameWhenFree(files, worktree);
  } else {
    await git(worktree, ['read-tree', '--reset', '-u', 'HEAD']);
  }
}

/** Whether an earlier try got as far as putting the files in place. */
export async function isBack(trash: Trash, { id, workspace, head }: RemovedWorktree): Promise<boolean> {
  const { worktree_path: worktree } = workspace;
  if (existsSync(trash.path(id, FILES)) || !existsSync(join(worktree, '.git'))) return false;
  return (await lookUpCommit(worktree, 'HEAD')) === head;
}

/** Lets go of what was saved for a worktree that is back. */
export async function dropSaved(trash: Trash, { id, workspace }: RemovedWorktree): Promise<void> {
  await trash.delete(id);
  await git(workspace.repo_root, ['update-ref', '--stdin'], {
    input: ['head', 'branch', 'edits', 'index'].map((name) => `delete ${savedRef(id, name)}\n`).join(''),
  });
}
