import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { RemovedWorktree } from '../../core/workspaces/removed';
import { teamBranch, type Workspace } from '../../core/workspaces/workspace';
import { renameWhenFree } from '../../wire/replace-file';
import { commitTree } from '../git/commits';
import { FATAL, git, inRepositoryQueue, runGit } from '../git/git';
import { branchTip, ignoredPaths, isMerged, lookUpCommit, unsavedPaths } from '../git/repository';
import { snapshot } from '../git/snapshot';
import { timestamp } from '../store/clock';
import type { Trash } from './trash';

/** In an entry's folder: the worktree's files, and git's own folder for it, with its HEAD, index and any merge under way. */
export const FILES = 'files';
export const GIT_FOLDER = 'git';

export const savedRef = (id: string, name: string): string => `refs/swarmdeck/removed/${id}/${name}`;

/** Removes a worktree, saving first all that would be lost. Its branch goes only if that is merged. */
export async function putAway(trash: Trash, workspace: Workspace, wentWithTeam: boolean): Promise<void> {
  const {
    worktree_path: worktree,
    repo_root: repo,
    branch_name: branch,
    team_name: team,
    agent_name: agent,
  } = workspace;
  const id = trash.begin();
  const gitFolder = await gitFolderOf(worktree);
  const tip = existsSync(repo) ? await branchTip(repo, branch) : undefined;
  const head = gitFolder ? await lookUpCommit(worktree, 'HEAD') : tip;
  const isPlain = gitFolder !== undefined && (await holdsOnlyItsCommit(workspace));
  if (gitFolder) await cp(gitFolder, trash.path(id, GIT_FOLDER), { recursive: true, preserveTimestamps: true });
  // Refs, because git's garbage collection knows nothing of our folder.
  const unsaved = gitFolder && head && !isPlain ? await saveEdits(worktree, head) : {};
  const refs = Object.entries({ head, branch: tip, ...unsaved }).flatMap(([name, commit]) =>
    commit ? `update ${savedRef(id, name)} ${commit}\n` : [],
  );
  if (refs.length > 0) await git(repo, ['update-ref', '--stdin'], { input: refs.join('') });
  await trash.record({
    kind: 'worktree',
    id,
    team,
    agent,
    workspace,
    head,
    branchTip: tip,
    wentWithTeam,
    removedAt: timestamp(),
  });

  if (existsSync(worktree)) await renameWhenFree(worktree, trash.path(id, FILES));
  const regrowable = isPlain ? [''] : (workspace.set_up?.made ?? []);
  await Promise.all(regrowable.map((path) => rm(trash.path(id, FILES, path), { recursive: true, force: true })));
  if (!existsSync(repo)) return;
  await inRepositoryQueue(repo, async () => {
    await git(repo, ['worktree', 'remove', '--force', '--force', worktree], { expect: [FATAL] });
    await deleteIfMerged(repo, branch, [workspace.base_branch, teamBranch(team)]);
  });
}

/** Whether a removed worktree held edits or commits that neither the team branch nor the base has. */
export async function heldUnmergedWork({ id, team, head, workspace }: RemovedWorktree): Promise<boolean> {
  const { repo_root: repo, base_branch } = workspace;
  if (!head || !existsSync(repo)) return false;
  const work = (await lookUpCommit(repo, savedRef(id, 'edits'))) ?? (await lookUpCommit(repo, head));
  return work !== undefined && !(await isMerged(repo, work, [teamBranch(team), base_branch]));
}

/** Git itself refuses if the branch is checked out somewhere. */
export async function deleteIfMerged(repo: string, branch: string, into: string[]): Promise<void> {
  const tip = await branchTip(repo, branch);
  if (tip && (await isMerged(repo, tip, into)))
    await git(repo, ['branch', '--delete', '--force', branch], { expect: [1] });
}

async function gitFolderOf(worktree: string): Promise<string | undefined> {
  if (!existsSync(join(worktree, '.git'))) return undefined;
  const { exitCode, stdout } = await runGit(worktree, ['rev-parse', '--absolute-git-dir'], { expect: [FATAL] });
  return exitCode === 0 ? stdout : undefined;
}

/** A checkout would make it again, so its files need not be kept. */
async function holdsOnlyItsCommit({ worktree_path: worktree, set_up }: Workspace): Promise<boolean> {
  const [unsaved, ignored, flags] = await Promise.all([
    unsavedPaths(worktree),
    ignoredPaths(worktree),
    git(worktree, ['ls-files', '-v', '--stage']),
  ]);
  // Status does not see into files that are marked as unchanged, nor all that a submodule holds.
  const hasHidden = /^([a-zS] |. 160000 )/m.test(flags);
  return unsaved.length === 0 && !hasHidden && ignored.every((path) => set_up?.made.includes(path));
}

/** The files are kept anyway, so a worktree that git cannot snapshot is still removed with nothing lost. */
async function saveEdits(worktree: string, head: string): Promise<{ edits?: string; index?: string }> {
  const staged = await git(worktree, ['write-tree'], { expect: [FATAL] });
  return {
    edits: await snapshot(worktree).catch(() => undefined),
    index: staged && (await commitTree(worktree, staged, [head], 'Staged work')),
  };
}
