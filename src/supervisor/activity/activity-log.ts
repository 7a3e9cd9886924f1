import { readFile } from 'node:fs/promises';
import type { Entry } from '../../core/activity/entry';
import { hasCode } from '../../core/failure';
import { Signal } from '../../core/signal';
import { inSlices } from '../async/in-slices';
import { RotatingLog } from '../store/rotating-log';

/** Two files of this size are kept: about 100,000 entries. */
const MAX_FILE_BYTES = 12 * 1024 * 1024;

/** A team's audit log, as lines of JSON. It is a record of the state, not the state, so it is written without fsync. */
export class ActivityLog {
  readonly added = new Signal<[Entry]>();
  readonly #log: RotatingLog;

  constructor(file: string) {
    this.#log = new RotatingLog(file, MAX_FILE_BYTES);
  }

  add(entry: Entry): void {
    try {
      this.#log.append(entry);
    } catch (error) {
      // The change that it tells of has been made, and must not be reported as failed.
      console.error(`Cannot write to ${this.#log.file}:`, error);
    }
    this.added.emit(entry);
  }

  /** The newest entries that pass, oldest first. */
  async newest(limit: number, passes: (entry: Entry) => boolean): Promise<Entry[]> {
    const found: Entry[] = [];
    function* linesOf(text: string): Generator<string> {
      for (let end = text.length; end > 0 && found.length < limit;) {
        const start = text.lastIndexOf('\n', end - 1);
        yield text.slice(start + 1, end);
        end = start;
      }
    }
    for (const file of [this.#log.file, this.#log.olderFile]) {
      if (found.length >= limit) break;
      const text = await readFile(file, 'utf8').catch((error) =>
        hasCode(error, 'ENOENT') ? '' : Promise.reject(error),
      );
      await inSlices(linesOf(text), (line) => {
        const entry = parseEntry(line);
        if (entry && passes(entry)) found.push(entry);
      });
    }
    return found.reverse();
  }
}

function parseEntry(line: string): Entry | undefined {
  try {
    const entry = JSON.parse(line);
    return typeof entry.text === 'string' ? entry : undefined;
  } catch {
    return undefined;
  }
}
