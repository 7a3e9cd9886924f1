import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { Failure } from '../../core/failure';
import { withTick } from '../../core/imports/openspec';
import type { Origin } from '../../core/imports/origin';
import type { Repository } from '../../core/workspaces/workspace';
import { commitTree } from '../git/commits';
import { git, inRepositoryQueue } from '../git/git';
import { moveTeamBranch } from '../merging/team-branch';
import { writeText } from '../store/files';
import type { Team } from '../teams/team';
import { ensureTeamBranch } from '../workspaces/team-tip';
import type { Workspaces } from '../workspaces/workspaces';

type Edit = (text: string) => string | undefined;

/**
 * Sets a task's box. Where the team branch has the file, that is a commit there, which lands with the work and leaves
 * the person's checkout alone. Otherwise the imported file is the only one that there is.
 */
export async function writeTick(
  workspaces: Workspaces,
  team: Team,
  { source, ref }: Origin,
  box: NonNullable<Origin['box']>,
  isDone: boolean,
): Promise<void> {
  const edit: Edit = (text) => withTick(text, { ref, subject: box.subject }, isDone);
  const message = `${isDone ? 'Tick' : 'Untick'} ${ref} in ${source}`;
  if (team.live.view.workspaces.has(team.name) && !isAbsolute(source)) {
    const repository = workspaces.repositoryOf(team);
    if (await inRepositoryQueue(repository.root, () => editOnBranch(team, repository, source, edit, message))) return;
  }
  // Not decoded as other text is, which would drop a byte-order mark.
  const text = existsSync(box.path) ? readFileSync(box.path, 'utf8') : '';
  const ticked = edit(text);
  if (ticked === undefined) throw new Failure('not-found', `${box.path} no longer has this task.`);
  if (ticked !== text) await writeText(box.path, ticked);
}

/** False if the branch does not have the task. */
async function editOnBranch(
  team: Team,
  repository: Repository,
  file: string,
  edit: Edit,
  message: string,
): Promise<boolean> {
  const repo = repository.root;
  const from = await ensureTeamBranch(team, repository);
  // A batch ends each file with a newline of its own, so the file's last one survives.
  const batch = await git(repo, ['cat-file', '--batch'], { input: `${from}:${file}\n` });
  const text = batch.slice(batch.indexOf('\n') + 1);
  const edited = edit(text);
  if (edited === undefined || edited === text) return edited !== undefined;

  const env = { GIT_INDEX_FILE: team.sidePath('tick.index') };
  const blob = await git(repo, ['hash-object', '-w', '--stdin'], { input: edited });
  try {
    await git(repo, ['read-tree', from], { env });
    await git(repo, ['update-index', '--cacheinfo', '100644', blob, file], { env });
    const to = await commitTree(repo, await git(repo, ['write-tree'], { env }), [from], message);
    return (
      (await moveTeamBranch(repo, team, { from, to })) || (await editOnBranch(team, repository, file, edit, message))
    );
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}
