import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Message, messageSchema } from '../../core/mail/message';
import { inSlices } from '../async/in-slices';
import { listFolder, readRecord, writeRecord } from '../store/files';

const SEARCH_BATCH = 500;
const NAMING_LAG_MS = 1000;

/** A copy of every message that a team has sent. It grows without bound, so it is neither watched nor held in memory. */
export class History {
  /** The sorted file names. Our own writes keep them up to date, and anyone else's makes them be read again. */
  #files?: Promise<string[]>;
  /** The folder's modification time when it was last known to match `#files`. */
  #knownAt?: bigint;
  #writesUnderWay = 0;

  constructor(
    private readonly path: string,
    private readonly onDamaged: (path: string, error: Error) => void,
  ) {}

  has(fileStem: string): boolean {
    return existsSync(join(this.path, fileFor(fileStem)));
  }

  async add(fileStem: string, message: Message): Promise<void> {
    const file = fileFor(fileStem);
    this.#noticeOtherWriters();
    this.#writesUnderWay++;
    try {
      await writeRecord(join(this.path, file), message);
      this.#files?.then((files) => insertInOrder(files, file)).catch(() => {});
    } finally {
      this.#writesUnderWay--;
      this.#knownAt = this.#modifiedAt();
    }
  }

  async replaceAll(messages: Map<string, Message>): Promise<void> {
    const wanted = new Set(Array.from(messages.keys(), fileFor));
    for (const file of [...(await this.files())])
      if (!wanted.has(file)) await rm(join(this.path, file), { force: true });
    this.#files = undefined;
    for (const [fileStem, message] of messages) if (!this.has(fileStem)) await this.add(fileStem, message);
  }

  /** Oldest first. */
  async newest(count: number): Promise<Message[]> {
    return this.read((await this.files()).slice(-count));
  }

  /** Oldest first. */
  files(): Promise<readonly string[]> {
    this.#noticeOtherWriters();
    this.#files ??= listFolder(this.path).then(
      (files) => files.filter((file) => file.startsWith('evt-') && file.endsWith('.json')).sort(),
      (error) => {
        this.#files = undefined;
        throw error;
      },
    );
    return this.#files;
  }

  /** Reads from the newest back until it has `limit` matches, and gives them oldest first. */
  async search(
    matches: (message: Message) => boolean,
    { limit, signal, beforeMs }: { limit: number; signal: AbortSignal; beforeMs?: number },
  ): Promise<Message[]> {
    const all = await this.files();
    // A file is named a moment after its message is stamped, so the cut is a little generous.
    const last = beforeMs ? fileFor(String(beforeMs + NAMING_LAG_MS)) : undefined;
    let found: Message[] = [];
    for (
      let end = last ? all.findLastIndex((file) => file < last) + 1 : all.length;
      end > 0 && found.length < limit && !signal.aborted;
      end -= SEARCH_BATCH
    ) {
      found = [...(await this.read(all.slice(Math.max(0, end - SEARCH_BATCH), end), matches)), ...found];
    }
    return found.slice(-limit);
  }

  /** After an abort, gives what it has read so far. */
  async read(
    files: readonly string[],
    keep: (message: Message) => boolean = () => true,
    signal?: AbortSignal,
  ): Promise<Message[]> {
    const messages: Message[] = [];
    const readOne = (file: string): void => {
      try {
        const message = readRecord(join(this.path, file), messageSchema);
        if (message && keep(message)) messages.push(message);
      } catch (error) {
        this.onDamaged(join(this.path, file), error as Error);
      }
    };
    await inSlices(files, readOne, signal);
    return messages;
  }

  #noticeOtherWriters(): void {
    if (this.#writesUnderWay > 0) return;
    const modifiedAt = this.#modifiedAt();
    if (modifiedAt !== this.#knownAt) this.#files = undefined;
    this.#knownAt = modifiedAt;
  }

  #modifiedAt(): bigint | undefined {
    return statSync(this.path, { bigint: true, throwIfNoEntry: false })?.mtimeNs;
  }
}

const fileFor = (fileStem: string): string => `evt-${fileStem}.json`;

function insertInOrder(files: string[], file: string): void {
  const before = files.findLastIndex((other) => other <= file);
  if (files[before] !== file) files.splice(before + 1, 0, file);
}
