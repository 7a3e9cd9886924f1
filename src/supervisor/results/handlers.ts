import { shortId } from '../../core/ids';
import { bestOf, type RankedResult, ranked, resultSchema } from '../../core/results/result';
import type { Features } from '../features';
import { git } from '../git/git';
import type { GroupHandlers } from '../handler';
import { timestamp } from '../store/clock';
import { jsonFiles } from '../store/record-folder';
import type { Team } from '../teams/team';

type Needs = Pick<Features, 'teams' | 'workspaces' | 'roleStarter'>;

/** The table of experiments that a team shares. */
export function resultHandlers({ teams, workspaces, roleStarter }: Needs): GroupHandlers<'result'> {
  const folderOf = teams.attach((team) =>
    team.openFolder({
      path: team.sidePath('results'),
      naming: jsonFiles(),
      schema: resultSchema,
      onChange: (id, result) => team.live.publish('results', id, result),
    }),
  );
  const resultsOf = (team: Team): RankedResult[] => ranked(folderOf(team).records.values(), team.settings.metric_goal);

  roleStarter.bestCommit = (team): string | undefined =>
    bestOf(
      ranked(
        resultsOf(team).filter(({ commit }) => commit),
        team.settings.metric_goal,
      ),
    )?.commit;

  async function pinCommit(team: Team, agent: string, id: string, message: string): Promise<string | undefined> {
    const workspace = workspaces.present(team, agent);
    if (!workspace) return undefined;
    const { commit } = await workspaces.checkpoint(team, agent, message);
    // The agent may well reset its branch, and git would then collect the commit.
    await git(workspace.repo_root, ['update-ref', `refs/swarmdeck-results/${team.name}/${id}`, commit]);
    return commit;
  }

  return {
    'result.record': async ({ team: name, value, description }, { caller: { name: agent } }) => {
      const team = teams.find(name);
      const id = shortId();
      const commit = await pinCommit(team, agent, id, description);
      const result = await folderOf(team).put(id, { id, agent, value, description, commit, at: timestamp() });
      return { ...result, isRecord: bestOf(resultsOf(team))?.id === id };
    },

    'result.list': ({ team: name }) => {
      const team = teams.find(name);
      const results = resultsOf(team);
      return { metric: team.settings.metric, best: bestOf(results), results };
    },
  };
}
