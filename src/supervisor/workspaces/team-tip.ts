import { z } from 'zod';
import { type Repository, teamBranch } from '../../core/workspaces/workspace';
import { git } from '../git/git';
import { isMerged, lookUpCommit } from '../git/repository';
import { readRecord, writeRecord } from '../store/files';
import type { Team } from '../teams/team';

/** By repository. Git forgets a deleted branch together with its reflog. */
const tipsSchema = z.record(z.string(), z.string());

const fileOf = (team: Team): string => team.sidePath('last-tips.json');

export function noteTip(team: Team, repo: string, commit: string): Promise<void> {
  return team.locks.run('last tips', () =>
    writeRecord(fileOf(team), { ...readRecord(fileOf(team), tipsSchema), [repo]: commit }),
  );
}

/** Brings back a team branch that was deleted with work that has not landed, and gives its tip. */
export async function restoreTeamBranch(team: Team, { root, branch: base }: Repository): Promise<string | undefined> {
  const noted = readRecord(fileOf(team), tipsSchema)?.[root];
  const tip = noted && (await lookUpCommit(root, noted));
  if (!tip || (await isMerged(root, tip, [base]))) return undefined;
  await git(root, ['update-ref', `refs/heads/${teamBranch(team.name)}`, tip]);
  return tip;
}
