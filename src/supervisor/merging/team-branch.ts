import { Failure, hasCode, messageOf } from '../../core/failure';
import { repositoryOf, teamBranch, type Workspace } from '../../core/workspaces/workspace';
import type { Features } from '../features';
import { moveBranch } from '../git/branches';
import { mergeCommits } from '../git/commits';
import { FATAL, git, runGit } from '../git/git';
import { branchTip } from '../git/repository';
import { changedSubmodules, updateSubmodules } from '../git/submodules';
import type { Team } from '../teams/team';
import { ensureTeamBranch, noteTeamTip } from '../workspaces/team-tip';

export function teamTip(repo: string, team: string): Promise<string | undefined> {
  return branchTip(repo, teamBranch(team));
}

/** False if it is no longer at `from`. The person may have checked it out to try it, and then its files move with it. */
export async function moveTeamBranch(
  repo: string,
  team: Team,
  { from, to }: { from: string; to: string },
): Promise<boolean> {
  const branch = teamBranch(team.name);
  try {
    await moveBranch(repo, branch, from, to, 'Merge completed work');
  } catch (error) {
    if ((await teamTip(repo, team.name)) !== from) return false;
    if (!hasCode(error, 'conflict')) throw error;
    throw new Failure(
      'conflict',
      `The person is working on ${branch}. Leave their files alone, and ask them to switch branch`,
    );
  }
  await noteTeamTip(team, repo, to);
  return true;
}

/** Has every agent begin its work from the team branch, so that it has the code of the tasks that it waited for. */
export function startFromTeamBranch({
  workspaces,
  tasks,
  delivery,
  mail,
}: Pick<Features, 'workspaces' | 'tasks' | 'delivery' | 'mail'>): void {
  async function update(team: Team, agent: string): Promise<void> {
    const workspace = workspaces.present(team, agent);
    if (!workspace) return;
    await ensureTeamBranch(team, repositoryOf(workspace));
    const obstacle = await workspaces.exclusive(
      team,
      agent,
      () => workspaces.elsewhere?.(team, agent)?.bringIn() ?? bringIn(workspace, team.name),
    );
    if (!obstacle) return;
    const content = `The team's latest work is not in your worktree yet, because ${obstacle}. Commit your work, then run: git merge ${teamBranch(team.name)}`;
    if (!mail.unread(team, mail.inboxFor(team, agent)).some((message) => message.content === content))
      await mail.notify(team, agent, content);
  }

  delivery.beforeWork.add(update);
  // Someone else may start a task in an agent's name, and the agent may be in the middle of an edit.
  tasks.beforeStart.add((team, _task, { actor, isOwnAct }) => {
    const isBusy = team.live.view.agents.get(actor)?.state === 'working';
    return (isOwnAct || !isBusy) && update(team, actor);
  });
}

/** Gives what stands in the way, if anything does. A fast-forward to a finished merge cannot overwrite an edit. */
export async function bringIn(
  { repo_root: repo, worktree_path: worktree }: Pick<Workspace, 'repo_root' | 'worktree_path'>,
  team: string,
): Promise<string | undefined> {
  const [head, tip] = await Promise.all([git(worktree, ['rev-parse', 'HEAD']), teamTip(worktree, team)]);
  if (!tip) return undefined;
  const merge = await mergeCommits(worktree, head, tip, `Merge ${teamBranch(team)}`);
  if ('conflicts' in merge) return `it conflicts with yours in ${merge.conflicts.join(', ')}`;
  if (merge.commit === head) return undefined;
  const inUse = await changedSubmodules(worktree);
  const args = [
    'merge',
    '--ff-only',
    '--no-overwrite-ignore',
    '--no-autostash',
    '--no-verify-signatures',
    merge.commit,
  ];
  const { exitCode, stderr } = await runGit(worktree, args, { expect: [1, FATAL] });
  if (exitCode !== 0) return `git says: ${stderr.replace(/\s+/g, ' ')}`;
  // A submodule left at its old commit would be committed as a change back to it.
  return updateSubmodules(repo, worktree, inUse).then(() => undefined, messageOf);
}
