import { statSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { runFolder } from '../../wire/holder';

const OPEN_TO_OTHERS = 0o077;
/** The mark of a folder that is everyone's, such as /tmp. */
const STICKY = 0o1000;

/** Closes a data folder that ClawTeam or a copy left open to other users, and gives the folders that were. */
export async function closeToOthers(dataDir: string): Promise<string[]> {
  // Windows has no such modes; there the user's profile is private.
  if (process.platform === 'win32') return [];
  const open = [dataDir, runFolder(dataDir)].filter((folder) => {
    const { mode } = statSync(folder);
    return mode & OPEN_TO_OTHERS && !(mode & STICKY);
  });
  await Promise.all(open.map((folder) => chmod(folder, 0o700)));
  return open;
}
