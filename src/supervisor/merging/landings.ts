import { existsSync } from 'node:fs';
import { Failure } from '../../core/failure';
import { type Landing, type LandingPreview, landingSchema } from '../../core/merging/commands';
import { Signal } from '../../core/signal';
import { teamBranch } from '../../core/workspaces/workspace';
import type { Features } from '../features';
import { changedPaths, editsInTheWay, moveBranch } from '../git/branches';
import { commitTree, type Merge, mergeCommits } from '../git/commits';
import { git, inRepositoryQueue } from '../git/git';
import { branchTip, isAncestor, standingBase, standingBranch } from '../git/repository';
import { timestamp } from '../store/clock';
import { oneFile, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';
import { lostTeamTip, seeTeamTip } from '../workspaces/team-tip';
import { moveTeamBranch, teamTip } from './team-branch';

const LAST = 'landing';
const MAX_COMMITS_LISTED = 200;

/** Work that is to go onto one of the person's branches. */
export interface Shipment {
  repo: string;
  base: string;
  /** Where it comes from: the team branch, or one agent's. */
  branch: string;
  agent?: string;
  commit: string;
  message: string;
  /** `merge` fast-forwards where it can. */
  style: 'merge' | 'merge-commit' | 'squash';
}

/** The only code that changes the person's own branches and checkout. */
export class Landings {
  /** One is about to be tried. */
  readonly landing = new Signal<[team: Team, shipment: Shipment]>();
  readonly #last: (team: Team) => RecordFolder<Landing>;

  constructor(private readonly needs: Pick<Features, 'teams' | 'workspaces'>) {
    this.#last = needs.teams.attach((team) =>
      team.openFolder({
        path: team.sidePath(),
        naming: oneFile(LAST),
        schema: landingSchema,
        onChange: (_key, landing) => team.live.publish('landing', team.name, landing),
      }),
    );
  }

  /** The team branch, as something to land. */
  async teamWork(team: Team): Promise<Pick<Shipment, 'repo' | 'base' | 'branch' | 'commit'>> {
    const { root: repo, branch } = this.needs.workspaces.repositoryOf(team);
    const [base, commit] = await Promise.all([standingBranch(repo, branch), seeTeamTip(team, repo)]);
    if (!commit) {
      const gone = `The branch ${teamBranch(team.name)} has been deleted, so there is nothing to land.`;
      const lost = await lostTeamTip(team, { root: repo, branch: base });
      const advice = `To bring it back with its work, run: git branch ${teamBranch(team.name)} ${lost}`;
      throw new Failure('not-found', lost ? `${gone} ${advice}` : gone);
    }
    return { repo, base, branch: teamBranch(team.name), commit };
  }

  /** Land covers the team's first repository alone, so it must not report that work in another is in. */
  async checkNothingIsElsewhere(team: Team, { repo, commit }: Pick<Shipment, 'repo' | 'commit'>): Promise<void> {
    for (const { repo_root: other, base_branch, agent_name: agent } of this.needs.workspaces.all(team)) {
      const tip = other !== repo && existsSync(other) ? await teamTip(other, team.name) : undefined;
      if (!tip || tip === commit || (await isAncestor(other, tip, await standingBase(other, base_branch)))) continue;
      const advice = `Merge that first: clawteam workspace merge ${team.name} ${agent} --no-cleanup`;
      throw new Failure('conflict', `Part of the team's work is in another repository, ${other}. ${advice}`);
    }
  }

  async preview(team: Team): Promise<Omit<LandingPreview, 'canOpenPullRequest'>> {
    const { repo, base, commit } = await this.teamWork(team);
    const from = await tipOf(repo, base);
    const merge = await mergeCommits(repo, from, commit, 'Preview');
    const conflicts = 'conflicts' in merge ? merge.conflicts : [];
    const range =
      'commit' in merge
        ? { from, to: merge.commit }
        : { from: await git(repo, ['merge-base', from, commit]), to: commit };
    const [files, editedFiles, log] = await Promise.all([
      changedPaths(repo, range.from, range.to),
      editsInTheWay(repo, base, range.from, range.to),
      git(repo, [
        'log',
        '--no-merges',
        `--max-count=${MAX_COMMITS_LISTED}`,
        '--format=%H%x00%an%x00%s',
        `${from}..${commit}`,
      ]),
    ]);
    const commits = (files.length > 0 && log ? log.split('\n') : []).map((line) => {
      const [hash = '', author = '', subject = ''] = line.split('\0');
      return { hash, author, subject };
    });
    return { repo, base, range, commits, files, conflicts, editedFiles };
  }

  /** Gives the commit that the base is now at, and whether it moved; or the conflicts, with nothing changed. */
  land(team: Team, shipment: Shipment): Promise<{ commit: string; hasMoved: boolean } | { conflicts: string[] }> {
    const { repo, base } = shipment;
    this.landing.emit(team, shipment);
    return inRepositoryQueue(repo, async () => {
      const before = await tipOf(repo, base);
      const merge = await resultOf(shipment, before);
      if ('conflicts' in merge) return merge;
      if (merge.commit === before) return { commit: before, hasMoved: false };
      await moveBranch(repo, base, before, merge.commit, `Land ${team.name}`);
      await this.#last(team).put(LAST, { repo, base, before, after: merge.commit, at: timestamp() });
      if (shipment.style === 'squash') await noteSquash(team, shipment, merge.commit);
      return { commit: merge.commit, hasMoved: true };
    });
  }

  async undo(team: Team): Promise<Landing> {
    const landing = this.#last(team).get(LAST);
    if (!landing) throw new Failure('not-found', `Team ${team.name} has no landing to undo.`);
    const { repo, base, before, after } = landing;
    await inRepositoryQueue(repo, async () => {
      const instead = 'Take it back with "git revert" instead.';
      if ((await tipOf(repo, base)) !== after)
        throw new Failure('conflict', `${base} has moved on since the landing. ${instead}`);
      const remotes = await git(repo, [
        'for-each-ref',
        '--contains',
        after,
        '--format=%(refname:lstrip=3)',
        'refs/remotes',
      ]);
      if (remotes.split('\n').includes(base)) throw new Failure('conflict', `The landing has been pushed. ${instead}`);
      // What was landed from an agent's removed branch has no other name.
      await git(repo, ['update-ref', `refs/swarmdeck/undone/${team.name}/${after}`, after]);
      await moveBranch(repo, base, after, before, `Undo the landing of ${team.name}`);
    });
    await this.#last(team).remove(LAST);
    return landing;
  }
}

async function tipOf(repo: string, branch: string): Promise<string> {
  const tip = await branchTip(repo, branch);
  if (!tip)
    throw new Failure(
      'not-found',
      `${repo} has no branch ${branch} to land on. Switch to a branch there, or make one: git switch -c <name>`,
    );
  return tip;
}

async function resultOf({ repo, commit, message, style }: Shipment, before: string): Promise<Merge> {
  const merge = await mergeCommits(repo, before, commit, message);
  if ('conflicts' in merge || merge.commit === before) return merge;
  if ((await changedPaths(repo, before, merge.commit)).length === 0 && style !== 'merge-commit')
    return { commit: before };
  if (style === 'merge') return merge;
  return {
    commit: await commitTree(repo, `${merge.commit}^{tree}`, style === 'squash' ? [before] : [before, commit], message),
  };
}

/** Git does not know that a squash holds the work. Unless the team branch records it, the next landing would conflict. */
async function noteSquash(team: Team, { repo }: Shipment, squashed: string): Promise<void> {
  const from = await teamTip(repo, team.name);
  if (!from) return;
  const merge = await mergeCommits(repo, from, squashed, 'Note the squashed landing');
  // The landing has happened, so a team branch that cannot move must not make it read as failed.
  if ('commit' in merge) await moveTeamBranch(repo, team, { from, to: merge.commit }).catch(console.error);
}
