import getFolderSize from 'get-folder-size';
import type { z } from 'zod';
import type { Output } from '../../core/commands';
import { hasCode, messageOf } from '../../core/failure';
import { mergeInput } from '../../core/workspaces/commands';
import { repositoryOf } from '../../core/workspaces/workspace';
import { typedPath } from '../../wire/typed-path';
import type { Features } from '../features';
import { git } from '../git/git';
import { inspectRepository, standingBranch, unsavedPaths } from '../git/repository';
import { checkGit } from '../git/version';
import type { GroupHandlers } from '../handler';
import { actingName } from '../identity/caller';
import type { Team } from '../teams/team';
import { ensureTeamBranch } from './team-tip';

type Needs = Pick<Features, 'teams' | 'workspaces' | 'landings' | 'landRequests' | 'removals'>;
type Merged = Exclude<Output<'workspace.merge'>, { status: 'pending' }>;

export function workspaceHandlers({
  teams,
  workspaces,
  landings,
  landRequests,
  removals,
}: Needs): Omit<GroupHandlers<'repository' | 'workspace'>, 'workspace.cleanup'> {
  async function targetOf(team: Team, { agent, target }: { agent: string; target?: string }): Promise<string> {
    const { repo_root, base_branch } = workspaces.get(team, agent);
    return target ?? standingBranch(repo_root, base_branch);
  }

  async function merge(team: Team, { agent, target, cleanup }: z.output<typeof mergeInput>): Promise<Merged> {
    const { repo_root: repo, branch_name: branch } = workspaces.get(team, agent);
    const base = await targetOf(team, { agent, target });
    const outcome = (status: Merged['status'], output: string): Merged => ({ status, team: team.name, agent, output });
    try {
      const { commit } = await workspaces.checkpoint(team, agent);
      const result = await landings.land(team, {
        repo,
        base,
        branch,
        agent,
        commit,
        message: `Merge the work of ${agent}`,
        style: 'merge-commit',
      });
      if ('conflicts' in result)
        return outcome(
          'merge_failed',
          `${base} conflicts with the work of ${agent} in ${result.conflicts.join(', ')}. Nothing was changed.`,
        );
    } catch (error) {
      if (hasCode(error, 'conflict')) return outcome('merge_failed', messageOf(error));
      throw error;
    }
    const merged = `The work of ${agent} is on ${base}.`;
    if (!cleanup) return outcome('merged', merged);
    await removals.removeWorktree(team, agent);
    const undo = `"clawteam workspace recover ${team.name} ${agent}" brings the worktree back.`;
    return outcome('merged', `${merged} The agent is stopped and its worktree removed; ${undo}`);
  }

  landRequests.define('merge', async (team, input) => (await merge(team, mergeInput.parse(input))).output);

  return {
    'repository.checkGit': checkGit,
    'repository.inspect': ({ path }, { caller }) => inspectRepository(typedPath(caller.cwd, path)),

    'workspace.list': ({ team }) => ({ workspaces: workspaces.all(teams.find(team)) }),

    'workspace.status': async ({ team: name, agent }) => {
      const team = teams.find(name);
      const workspace = workspaces.get(team, agent);
      const worktree = workspaces.folderOf(team, agent);
      const [unsavedFiles, count, diskBytes] = await Promise.all([
        unsavedPaths(worktree),
        ensureTeamBranch(team, repositoryOf(workspace)).then((tip) =>
          git(worktree, ['rev-list', '--count', `${tip}..HEAD`]),
        ),
        getFolderSize.loose(worktree),
      ]);
      return { ...workspace, unsavedFiles, unmergedCommits: Number(count), diskBytes };
    },

    'workspace.checkpoint': async ({ team, agent: wanted, message }, { caller }) => {
      const agent = actingName(caller, wanted);
      const { isNew } = await workspaces.checkpoint(teams.find(team), agent, message);
      return { status: isNew ? 'checkpoint_created' : 'no_changes', team, agent };
    },

    'workspace.merge': async (input, { caller }) => {
      const team = teams.find(input.team);
      if (!caller.agentOf) return merge(team, input);
      const summary = `Merge the work of ${input.agent} into ${await targetOf(team, input)}`;
      const body = `It does not go through the gates.${input.cleanup ? ` ${input.agent} is then stopped, and its worktree removed.` : ''}`;
      return landRequests.ask(team, caller.name, { action: 'merge', input, summary, body });
    },
  };
}
