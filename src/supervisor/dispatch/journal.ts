import { join } from 'node:path';
import { Failure, type FailureCode, isDiskFull, messageOf } from '../../core/failure';
import type { Contract } from '../../core/protocol/contract';
import { runFolder } from '../../wire/holder';
import { readText } from '../store/files';
import { RotatingLog } from '../store/rotating-log';

/** Retries come within seconds, so two files of this size reach back far enough. */
const MAX_FILE_BYTES = 4 * 1024 * 1024;

type Outcome = { value?: unknown } | { code: FailureCode; message: string };
/** A line without an outcome says that the request has begun. */
type Line = { id: string; outcome?: Outcome };

/**
 * Remembers writes by request id, so that a retry gets the first answer instead of running again. It needs no fsync:
 * whatever loses the page cache also ends every client that could retry.
 */
export class Journal {
  readonly #log: RotatingLog;
  readonly #running = new Map<string, Promise<unknown>>();
  #recent: Map<string, Line>;
  #older: Map<string, Line>;

  constructor(dataDir: string) {
    this.#log = new RotatingLog(join(runFolder(dataDir), 'requests.jsonl'), MAX_FILE_BYTES, () => {
      [this.#older, this.#recent] = [this.#recent, new Map()];
    });
    this.#recent = parseLines(readText(this.#log.file) ?? '');
    this.#older = parseLines(readText(this.#log.olderFile) ?? '');
  }

  async once(
    id: string,
    write: () => Promise<unknown>,
    { isRepeatable }: Pick<Contract, 'isRepeatable'> = {},
  ): Promise<unknown> {
    const running = this.#running.get(id);
    if (running) return running;
    const earlier = this.#recent.get(id) ?? this.#older.get(id);
    if (earlier) return replay(earlier);

    this.#append({ id }, { isOptional: isRepeatable });
    const result = write();
    this.#running.set(id, result);
    const outcome = await result.then((value): Outcome => ({ value }), failureOutcome);
    this.#running.delete(id);
    // The write has been made, and must not be reported as failed.
    this.#append({ id, outcome }, { isOptional: true });
    return result;
  }

  /** An optional line that a full disk refuses is remembered for as long as this process lasts. */
  #append(line: Line, { isOptional = false }): void {
    try {
      this.#log.append(line);
    } catch (error) {
      if (!isOptional || !isDiskFull(error)) throw error;
    }
    this.#recent.set(line.id, line);
  }
}

function failureOutcome(error: unknown): Outcome {
  return { code: error instanceof Failure ? error.code : 'failed', message: messageOf(error) };
}

function replay({ outcome }: Line): unknown {
  if (!outcome) {
    throw new Failure(
      'failed',
      'The supervisor ended in the middle of this command. Check whether it took effect before you repeat it.',
    );
  }
  if ('code' in outcome) throw new Failure(outcome.code, outcome.message);
  return outcome.value;
}

function parseLines(text: string): Map<string, Line> {
  const lines = new Map<string, Line>();
  for (const json of text.split('\n').filter(Boolean)) {
    try {
      const line: Line = JSON.parse(json);
      lines.set(line.id, line);
    } catch {
      // Cut short by a kill; the line that began the request still stands.
    }
  }
  return lines;
}
