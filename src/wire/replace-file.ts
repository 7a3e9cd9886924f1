import { randomInt } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { chmod, rm, writeFile } from 'node:fs/promises';
import stubborn from 'stubborn-fs';

/** Windows refuses a rename while a scanner or a reader has the file open, which is never for long. */
export function renameWhenFree(from: string, to: string): Promise<void> {
  // Made anew each time, because the time limit counts from here.
  return stubborn.retry.rename({ timeout: process.platform === 'win32' ? 3000 : 0, interval: 20 })(from, to);
}

/**
 * Temporary file, fsync, rename: a reader or a crash sees the old content or the new. A link stays a link.
 * Not write-file-atomic or atomically: on a nearly full disk both take a short write for a whole one.
 */
export async function replaceFile(path: string, text: string, mode?: number): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync.native(path) : path;
  const temporary = `${target}.${randomInt(2 ** 47)}`;
  try {
    await writeFile(temporary, text, { mode: mode ?? existing?.mode, flag: 'wx', flush: true });
    // The umask may have narrowed it.
    if (existing && mode === undefined) await chmod(temporary, existing.mode);
    await renameWhenFree(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
}
