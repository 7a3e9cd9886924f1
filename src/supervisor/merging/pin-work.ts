import { Failure } from '../../core/failure';
import { teamBranch, type Workspace } from '../../core/workspaces/workspace';
import { git } from '../git/git';
import { branchTip } from '../git/repository';
import { shareSubmoduleWork } from '../git/submodules';
import type { Team } from '../teams/team';
import { exposedFiles } from '../workspaces/furnish';
import type { Workspaces } from '../workspaces/workspaces';

/** The commit that holds all of an agent's work and none of the person's secrets. `tip` is the team branch's. */
export async function pinWork(
  workspaces: Workspaces,
  team: Team,
  { agent_name: agent, repo_root: repo, branch_name: branch, worktree_path: worktree }: Workspace,
  { subject, tip }: { subject: string; tip: string },
): Promise<string | undefined> {
  // What it committed outlives a deleted worktree.
  if (!workspaces.present(team, agent)) return branchTip(repo, branch);
  const { commit } = await workspaces.checkpoint(team, agent, subject);
  const [exposed, unresolved] = await Promise.all([
    exposedFiles(repo, worktree),
    filesWithMarkers(worktree, team, `${tip}...${commit}`),
    shareSubmoduleWork(repo, worktree, `${tip}...${commit}`),
  ]);
  if (unresolved.length > 0) {
    const advice = 'Resolve the conflict, and complete the task again.';
    throw new Failure('conflict', `There are still conflict markers in ${unresolved.join(', ')}. ${advice}`);
  }
  if (exposed.length === 0) return commit;
  const fork = await git(worktree, ['merge-base', tip, commit]);
  const advice = `Run "git reset ${fork}", which keeps your edits, and complete the task again without committing.`;
  throw new Failure('conflict', `${exposed.join(', ')} is private to the person, and must be in no commit. ${advice}`);
}

/** Only markers that name the team branch count, so a file about conflicts is not taken for one. */
async function filesWithMarkers(worktree: string, team: Team, range: string): Promise<string[]> {
  const marker = `^>>>>>>> (refs/heads/)?${teamBranch(team.name)}[[:space:]]*$`;
  return (await git(worktree, ['diff', '--name-only', '-z', `-G${marker}`, range])).split('\0').filter(Boolean);
}
