import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** Lines of JSON, written without fsync. A full file replaces the older one, so two are kept. */
export class RotatingLog {
  readonly olderFile: string;
  #bytes: number;

  constructor(
    readonly file: string,
    private readonly maxBytes: number,
    private readonly onRotate?: () => void,
  ) {
    this.olderFile = file.replace(/\.jsonl$/, '.old.jsonl');
    this.#bytes = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  }

  append(value: unknown): void {
    if (this.#bytes === 0) mkdirSync(dirname(this.file), { recursive: true });
    if (this.#bytes > this.maxBytes) {
      this.#bytes = 0;
      renameSync(this.file, this.olderFile);
      this.onRotate?.();
    }
    // The newline comes first, which also ends a line that a kill cut short.
    const line = `\n${JSON.stringify(value)}`;
    appendFileSync(this.file, line);
    this.#bytes += Buffer.byteLength(line);
  }
}
