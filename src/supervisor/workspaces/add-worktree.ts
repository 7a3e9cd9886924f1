import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '../../core/failure';
import { agentBranch, type Repository, teamBranch, type Workspace } from '../../core/workspaces/workspace';
import { git, inRepositoryQueue } from '../git/git';
import { branchTips, standingBase } from '../git/repository';
import { listFolder } from '../store/files';

const ON_EVERY_CORE = { 'checkout.workers': '0' };

/** Branches that are already there belong to an earlier team of that name, whose work must not leak into this one. */
export async function checkBranchesAreFree(team: string, { root }: Repository): Promise<void> {
  const patterns = [teamBranch(team), agentBranch(team, '*')].map((branch) => `refs/heads/${branch}`);
  const unmerged = await git(root, ['for-each-ref', '--no-merged=HEAD', '--format=%(refname:short)', ...patterns]);
  if (!unmerged) return;
  const advice = 'Merge or delete it, or choose another team name.';
  throw new Failure('conflict', `An earlier team left unmerged work on ${unmerged.split('\n').join(', ')}. ${advice}`);
}

/** Makes a worktree on its branch, or on a new one from `startPoint` or else the base. */
export async function addWorktree(workspace: Workspace, startPoint: string | undefined): Promise<void> {
  const { repo_root: repo, worktree_path: path, branch_name: branch, base_branch } = workspace;
  const [hasBranch, baseTip] = await branchTips(repo, [branch, base_branch]);
  if (hasBranch && startPoint) throw hasWorkAlready(workspace);
  const place = hasBranch
    ? [path, branch]
    : ['--no-track', '-b', branch, path, startPoint || baseTip || (await standingBase(repo, base_branch))];
  // `--force` lets git forget this one worktree if its folder was deleted, where `prune` would forget the person's too.
  const add = ['worktree', 'add', '--quiet', '--force', ...place];
  await inRepositoryQueue(repo, () => git(repo, add, { config: ON_EVERY_CORE }));
}

/** A try that was cut short may leave a worktree with no files, in which git would see every file as deleted. */
export async function removeIfEmpty({ worktree_path: path }: Workspace): Promise<void> {
  if ((await listFolder(path)).some((name) => name !== '.git')) return;
  // Neither is recursive, so nothing but git's link and a bare folder can go.
  await rm(join(path, '.git'), { force: true });
  if (existsSync(path)) await rmdir(path);
}

export function hasWorkAlready({ agent_name, branch_name }: Workspace): Failure {
  return new Failure(
    'conflict',
    `${agent_name} already has the branch ${branch_name}, so it cannot start from elsewhere. Choose another name.`,
  );
}
