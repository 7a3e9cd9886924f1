import { z } from 'zod';
import { type Repository, teamBranch } from '../../core/workspaces/workspace';
import { git } from '../git/git';
import { branchTip, isMerged, lookUpCommit, standingBase } from '../git/repository';
import { readRecord, writeRecord } from '../store/files';
import type { Team } from '../teams/team';

const LOCK = 'team tip';

/** By repository, where the team branch was last seen. Git forgets a deleted branch together with its reflog. */
const seenSchema = z.record(z.string(), z.string());

const fileOf = (team: Team): string => team.sidePath('last-tips.json');

/** The tip of the team branch, if there is one. It is remembered, in case the branch is deleted. */
export function seeTeamTip(team: Team, repo: string): Promise<string | undefined> {
  return team.locks.run(LOCK, async () => {
    const tip = await branchTip(repo, teamBranch(team.name));
    if (tip) await remember(team, repo, tip);
    return tip;
  });
}

export function noteTeamTip(team: Team, repo: string, tip: string): Promise<void> {
  return team.locks.run(LOCK, () => remember(team, repo, tip));
}

/** Where a deleted team branch was, unless its work has landed. */
export async function lostTeamTip(team: Team, { root, branch: base }: Repository): Promise<string | undefined> {
  const seen = recall(team)[root];
  const tip = seen && (await lookUpCommit(root, seen));
  return tip && !(await isMerged(root, tip, [base])) ? tip : undefined;
}

/** Gives the tip of the team branch. One that is missing starts where it was lost, or else where the base is. */
export async function ensureTeamBranch(team: Team, repository: Repository): Promise<string> {
  const { root, branch: base } = repository;
  const create = async (): Promise<string> => {
    const madeMeanwhile = await branchTip(root, teamBranch(team.name));
    if (madeMeanwhile) return madeMeanwhile;
    const start = (await lostTeamTip(team, repository)) ?? (await standingBase(root, base));
    await git(root, ['update-ref', `refs/heads/${teamBranch(team.name)}`, start]);
    return start;
  };
  return (await seeTeamTip(team, root)) ?? team.locks.run(LOCK, create);
}

/** The note is only a safety net, so neither this nor `remember` fails the merge that it serves. */
function recall(team: Team): z.output<typeof seenSchema> {
  try {
    return readRecord(fileOf(team), seenSchema) ?? {};
  } catch {
    return {};
  }
}

async function remember(team: Team, repo: string, tip: string): Promise<void> {
  const seen = recall(team);
  if (seen[repo] === tip || team.isClosed) return;
  await writeRecord(fileOf(team), { ...seen, [repo]: tip }).catch(console.error);
}
