import { watchFile } from 'node:fs';

const POLL_MS = 2000;
/** Not the ctime, which also moves with a new mode, or with a hard link such as backups and package stores make. */
const MARKS_OF_A_NEW_FILE = ['mtimeMs', 'birthtimeMs', 'ino', 'size'] as const;

/** Resolves once the file has been rewritten, or another has taken its place. */
export function untilReplaced(file: string): Promise<void> {
  return new Promise((resolve) => {
    watchFile(file, { interval: POLL_MS }, (now, before) => {
      if (now.isFile() && MARKS_OF_A_NEW_FILE.some((mark) => now[mark] !== before[mark])) resolve();
    });
  });
}
