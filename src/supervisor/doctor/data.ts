import { existsSync, statSync } from 'node:fs';
import { readdir, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { plural } from '../../core/text';
import type { Workspace } from '../../core/workspaces/workspace';
import { closeToOthers } from '../store/privacy';
import { TEAM_AREAS, type Team } from '../teams/team';
import { type Checks, ok, problem, problemsOr, repaired } from './check';

const GIGABYTE = 2 ** 30;
/** What a write that was killed before its rename leaves behind. */
const TEMPORARY_FILE = /\.(json|md)\.\d+$/;
const LONGEST_WRITE_MS = 60_000;

export function dataChecks(dataDir: string, teams: Team[]): Checks {
  return {
    Privacy: async () => {
      const open = await closeToOthers(dataDir);
      return open.length > 0 ? repaired(`Closed ${open.join(' and ')} to other users`) : ok(dataDir);
    },

    'Disk space': async () => {
      const { bavail, bsize } = await statfs(dataDir);
      const free = `${((bavail * bsize) / GIGABYTE).toFixed(1)} GB free`;
      return bavail * bsize < GIGABYTE ? problem(`Only ${free}. Clean up finished teams.`) : ok(free);
    },

    Records: async () =>
      problemsOr(
        `Readable in ${plural(teams.length, 'team')}`,
        teams
          .flatMap(({ live }) => [...live.view.problems.values()])
          .map(({ path, reason }) => `${path} is damaged (${reason}). Repair or remove it.`),
      ),

    Worktrees: async () =>
      problemsOr(
        'All are in place',
        teams.flatMap(({ name, live }) => live.view.workspaces.get(name)?.workspaces ?? []).flatMap(whatIsMissing),
      ),

    'Temporary files': async () => {
      // Not among the worktrees, which hold the user's own files.
      const areas = TEAM_AREAS.filter((area) => area !== 'workspaces').map((area) => join(dataDir, area));
      const leftOver = (await Promise.all(areas.filter(existsSync).map(findLeftOvers))).flat();
      await Promise.all(leftOver.map((file) => rm(file, { force: true })));
      return leftOver.length > 0 ? repaired(`Removed ${leftOver.length} of unfinished writes`) : ok('None left over');
    },
  };
}

function whatIsMissing({ repo_root: repo, worktree_path: worktree, team_name, agent_name }: Workspace): string[] {
  if (!existsSync(repo)) return [`The repository of ${agent_name} is gone. Put it back at ${repo}.`];
  if (existsSync(worktree)) return [];
  return [`${worktree} is gone. To make it again from its branch: clawteam agent restart ${team_name} ${agent_name}`];
}

async function findLeftOvers(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && TEMPORARY_FILE.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter(
      (file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) < Date.now() - LONGEST_WRITE_MS,
    );
}
