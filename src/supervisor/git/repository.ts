import { createHash } from 'node:crypto';
import { existsSync, lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../../core/failure';
import type { Repository } from '../../core/workspaces/workspace';
import { FATAL, git, gitSaysYes, runGit } from './git';

/** The repository that holds a folder, if one does. It fails if that repository has nothing to branch from. */
export async function findRepository(folder: string): Promise<Repository | undefined> {
  const top = await runGit(folder, ['rev-parse', '--show-toplevel'], { expect: [FATAL] });
  if (top.exitCode !== 0) {
    if (top.stderr.includes('not a git repository')) return undefined;
    throw new Failure('invalid', `git cannot work in ${folder}: ${top.stderr}`);
  }
  const root = resolve(top.stdout);
  const [commit, branch] = await Promise.all([lookUpCommit(root, 'HEAD'), git(root, ['branch', '--show-current'])]);
  if (!commit)
    throw new Failure('invalid', `${root} has no commit yet. Make one there: git commit --allow-empty -m "Start"`);
  return { root, branch: branch || commit };
}

export async function inspectRepository(folder: string): Promise<Repository> {
  if (!existsSync(folder)) throw new Failure('not-found', `There is no folder at ${folder}.`);
  const repository = await findRepository(folder);
  if (!repository) {
    throw new Failure(
      'invalid',
      `${folder} is not in a git repository. Choose your project's folder. If this is it, run there: git init && git add -A && git commit -m "Start"`,
    );
  }
  return repository;
}

export async function lookUpCommit(cwd: string, revision: string): Promise<string | undefined> {
  return (
    (await git(cwd, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`], {
      expect: [1],
    })) || undefined
  );
}

export function branchTip(repo: string, branch: string): Promise<string | undefined> {
  return lookUpCommit(repo, `refs/heads/${branch}`);
}

/** The same for several, at the cost of one process. */
export async function branchTips(repo: string, branches: string[]): Promise<(string | undefined)[]> {
  const input = branches.map((branch) => `refs/heads/${branch}\n`).join('');
  const lines = await git(repo, ['cat-file', '--batch-check=%(objectname)'], { input });
  return lines.split('\n').map((line) => (line.endsWith(' missing') ? undefined : line));
}

/** The commit of a base, which is a branch or a commit. Left to itself, git prefers a tag of that name. */
export async function lookUpBase(repo: string, base: string): Promise<string | undefined> {
  return (await branchTip(repo, base)) ?? lookUpCommit(repo, base);
}

/** The base's commit. Once the base is renamed or deleted, whatever is checked out stands for it. */
export async function standingBase(repo: string, base: string): Promise<string> {
  return (await lookUpBase(repo, base)) ?? git(repo, ['rev-parse', '--verify', 'HEAD']);
}

/** Whether one of the bases contains a commit. */
export async function isMerged(repo: string, commit: string, bases: string[]): Promise<boolean> {
  for (const base of bases) {
    const tip = await lookUpBase(repo, base);
    if (tip && (await isAncestor(repo, commit, tip))) return true;
  }
  return false;
}

/** The base as a place to land, which the commit of a detached HEAD is not. */
export async function standingBranch(repo: string, base: string): Promise<string> {
  return (await branchTip(repo, base)) ? base : (await inspectRepository(repo)).branch;
}

export function isAncestor(cwd: string, ancestor: string, descendant: string): Promise<boolean> {
  return gitSaysYes(cwd, ['merge-base', '--is-ancestor', ancestor, descendant]);
}

/** Until a rebase ends, HEAD lacks the commits that are still to be replayed. */
export async function isRebasing(worktree: string): Promise<boolean> {
  const folders = await git(worktree, ['rev-parse', '--git-path', 'rebase-merge', '--git-path', 'rebase-apply']);
  return folders.split('\n').some((folder) => existsSync(resolve(worktree, folder)));
}

/** Paths with an edit that is not committed, untracked files included. */
export async function unsavedPaths(worktree: string, untracked: 'normal' | 'all' = 'normal'): Promise<string[]> {
  const status = await git(worktree, [
    '--no-optional-locks',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    `--untracked-files=${untracked}`,
  ]);
  return splitNul(status).map((entry) => entry.slice(3));
}

/** Ignored files, and as one path each ignored folder. */
export async function ignoredPaths(worktree: string): Promise<string[]> {
  const status = await git(worktree, [
    '--no-optional-locks',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--ignored=matching',
    '--untracked-files=normal',
  ]);
  return splitNul(status).flatMap((entry) => (entry.startsWith('!!') ? entry.slice(3) : []));
}

export const splitNul = (output: string): string[] => output.split('\0').filter(Boolean);

/** Differs whenever a commit or a file in the folder does. Empty for a folder that git cannot read. */
export async function fingerprint(folder: string): Promise<string> {
  try {
    const [head, paths] = await Promise.all([
      git(folder, ['rev-parse', 'HEAD', '--show-toplevel']),
      unsavedPaths(folder, 'all'),
    ]);
    const root = head.split('\n')[1] ?? folder;
    const stamps = paths.map((path) => `${path} ${lstatSync(resolve(root, path), { throwIfNoEntry: false })?.mtimeMs}`);
    return createHash('sha256')
      .update([head, ...stamps].join('\n'))
      .digest('hex');
  } catch {
    return '';
  }
}

/** In a folder that has lost its `.git`, git would work on whichever repository lies around it. */
export const isInPlace = (worktree: string): boolean => existsSync(join(worktree, '.git'));
