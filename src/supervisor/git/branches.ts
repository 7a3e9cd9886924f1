import { Failure } from '../../core/failure';
import { FATAL, git, runGit } from './git';
import { branchTip, splitNul, unsavedPaths } from './repository';

/** The worktree in which a branch is checked out, if any has it. */
async function checkoutOf(repo: string, branch: string): Promise<string | undefined> {
  const lines = (await git(repo, ['worktree', 'list', '--porcelain', '-z'])).split('\0');
  const index = lines.indexOf(`branch refs/heads/${branch}`);
  return index < 0
    ? undefined
    : lines
        .slice(0, index)
        .findLast((line) => line.startsWith('worktree '))
        ?.slice('worktree '.length);
}

export async function changedPaths(repo: string, from: string, to: string): Promise<string[]> {
  return splitNul(await git(repo, ['diff', '--name-only', '--no-renames', '-z', from, to]));
}

/** Of the files that moving a branch would change, those that have an uncommitted edit where it is checked out. */
export async function editsInTheWay(repo: string, branch: string, from: string, to: string): Promise<string[]> {
  const checkout = await checkoutOf(repo, branch);
  if (!checkout) return [];
  const [changed, unsaved] = await Promise.all([changedPaths(repo, from, to), unsavedPaths(checkout, 'all')]);
  const edited = new Set(unsaved);
  return changed.filter((path) => edited.has(path));
}

/**
 * Moves a branch, and its files if it is checked out somewhere. No branch is switched and no edit is overwritten: if one
 * is in the way, or the branch is no longer at `from`, nothing changes.
 */
export async function moveBranch(
  repo: string,
  branch: string,
  from: string,
  to: string,
  reason: string,
): Promise<void> {
  const checkout = await checkoutOf(repo, branch);
  if ((await branchTip(repo, branch)) !== from) throw new Failure('conflict', `${branch} has just moved. Try again.`);
  if (!checkout) return moveRef(repo, branch, to);

  const edits = await editsInTheWay(repo, branch, from, to);
  if (edits.length > 0)
    throw new Failure(
      'conflict',
      `${edits.join(', ')} in ${checkout} would be overwritten. Commit or stash the edits first.`,
    );
  const isMerging =
    (await runGit(checkout, ['rev-parse', '--quiet', '--verify', 'MERGE_HEAD'], { expect: [1] })).exitCode === 0;
  if (isMerging) throw new Failure('conflict', `A merge is under way in ${checkout}. Finish or abort it first.`);
  // The one command that goes both forwards and back and that also spares ignored files, such as `.env`.
  const args = ['checkout', '--quiet', '--no-overwrite-ignore', '--no-track', '-B', branch, to];
  const { exitCode, stderr } = await runGit(checkout, args, { expect: [1, FATAL], env: { GIT_REFLOG_ACTION: reason } });
  // A failing post-checkout hook sets the exit code, though the move is done.
  if (exitCode !== 0 && (await git(checkout, ['rev-parse', 'HEAD'])) !== to) {
    throw refusal(branch, stderr);
  }
}

/** Unlike `update-ref`, this refuses a branch that is being rebased, where the end of the rebase would undo the move. */
async function moveRef(repo: string, branch: string, to: string): Promise<void> {
  const { exitCode, stderr } = await runGit(repo, ['branch', '--force', '--no-track', branch, to], { expect: [FATAL] });
  if (exitCode !== 0) throw refusal(branch, stderr, '. If it is being rebased, finish that first.');
}

function refusal(branch: string, stderr: string, advice = ''): Failure {
  return new Failure(
    'conflict',
    `${branch} was left as it is, because git says: ${stderr.replace(/\s+/g, ' ')}${advice}`,
  );
}
