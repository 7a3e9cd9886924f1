import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** A path as a person types it. In the window and in a file, no shell has expanded its `~`. */
export function typedPath(cwd: string, path: string): string {
  return resolve(
    cwd,
    path.replace(/^~(?=$|[\\/])/, () => homedir()),
  );
}
