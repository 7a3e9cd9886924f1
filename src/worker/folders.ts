import { basename, dirname, join } from 'node:path';

/** The paths of one berth. The berths of a team share a repository. */
export interface BerthFolders {
  agent: string;
  repo: string;
  own: string;
  worktree: string;
}

export const teamsFolder = (dataDir: string): string => join(dataDir, 'teams');

export function foldersOf(dataDir: string, berth: string): BerthFolders {
  const own = join(teamsFolder(dataDir), berth);
  // No agent's name starts with a dot.
  return { agent: basename(own), repo: join(dirname(own), '.repository'), own, worktree: join(own, 'worktree') };
}

export const screenFile = (worktree: string): string => join(dirname(worktree), 'screen.json');
