import { Failure } from '../../core/failure';
import { FATAL, git, runGit } from './git';
import { isAncestor, isRebasing, splitNul, unsavedPaths } from './repository';

const FALLBACK_IDENTITY = {
  GIT_AUTHOR_NAME: 'Swarmdeck',
  GIT_AUTHOR_EMAIL: 'swarmdeck@localhost',
  GIT_COMMITTER_NAME: 'Swarmdeck',
  GIT_COMMITTER_EMAIL: 'swarmdeck@localhost',
};

/** `--no-verify` would still run `prepare-commit-msg`, whose refusal reads as nothing to commit. */
const NO_HOOKS = { 'core.hooksPath': '/dev/null' };

/**
 * Commits everything in a worktree but what `keepOut` finds among the staged files, and says whether there was anything.
 * No hook runs: saving work must not fail.
 */
export async function commitAll(worktree: string, message: string, keepOut: () => Promise<string[]>): Promise<boolean> {
  if (await isRebasing(worktree))
    throw new Failure('conflict', `A rebase is unfinished in ${worktree}. Continue or abort it, then try again.`);
  if ((await unsavedPaths(worktree)).length === 0) return false;
  const unresolved = splitNul(await git(worktree, ['diff', '--name-only', '--diff-filter=U', '-z']));
  if (unresolved.length > 0) {
    throw new Failure(
      'conflict',
      `A merge is unfinished in ${unresolved.join(', ')}. Resolve it and commit, then try again.`,
    );
  }
  await git(worktree, ['add', '--all']);
  const unwanted = await keepOut();
  if (unwanted.length > 0) {
    const unstage = ['--literal-pathspecs', 'reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul'];
    await git(worktree, unstage, { input: unwanted.join('\0') });
  }
  const options = { env: await identityFor(worktree), config: NO_HOOKS, input: message, expect: [1] };
  return (await runGit(worktree, ['commit', '--no-gpg-sign', '--quiet', '--file=-'], options)).exitCode === 0;
}

export type Merge = { commit: string } | { conflicts: string[] };

/** Merges two commits without a checkout, and moves no branch. If one contains the other, that is the result. */
export async function mergeCommits(cwd: string, ours: string, theirs: string, message: string): Promise<Merge> {
  if (ours === theirs || (await isAncestor(cwd, theirs, ours))) return { commit: ours };
  if (await isAncestor(cwd, ours, theirs)) return { commit: theirs };
  const { tree, conflicts } = await mergeTrees(cwd, ours, theirs);
  return conflicts.length > 0 ? { conflicts } : { commit: await commitTree(cwd, tree, [ours, theirs], message) };
}

export async function mergeTrees(
  cwd: string,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: string[] }> {
  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
  const { exitCode, stdout, stderr } = await runGit(cwd, args, { expect: [1] });
  const [tree, ...files] = splitNul(stdout);
  if (!tree) throw new Failure('failed', `git could not merge: ${stderr}`);
  // Some conflicts, such as a folder renamed two ways, belong to no one file.
  return { tree, conflicts: exitCode !== 0 && files.length === 0 ? ['renamed folders'] : files };
}

export async function commitTree(cwd: string, tree: string, parents: string[], message: string): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree];
  return git(cwd, args, { env: await identityFor(cwd), input: message });
}

/** The user's own, unless they have none. */
async function identityFor(cwd: string): Promise<Record<string, string>> {
  const { exitCode } = await runGit(cwd, ['var', 'GIT_COMMITTER_IDENT'], { expect: [FATAL] });
  return exitCode === 0 ? {} : FALLBACK_IDENTITY;
}
