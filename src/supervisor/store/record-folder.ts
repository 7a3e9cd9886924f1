import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { messageOf } from '../../core/failure';
import { inSlices } from '../async/in-slices';
import { Locks } from '../async/locks';
import { damaged, listFolder, readRecord, writeRecord } from './files';

/** How long an editor may leave a file empty, or moved aside, while it saves. */
const SAVE_MS = 100;

/** Which files of a folder are records, and under what key. */
export interface Naming {
  keyOf(file: string): string | undefined;
  fileOf(key: string): string;
}

/** `<prefix><key>.json`. */
export function jsonFiles(prefix = ''): Naming {
  return {
    keyOf: (file) => (file.startsWith(prefix) && file.endsWith('.json') ? file.slice(prefix.length, -5) : undefined),
    fileOf: (key) => `${prefix}${key}.json`,
  };
}

/** Only `<key>.json`. */
export function oneFile(key: string): Naming {
  return { keyOf: (file) => (file === `${key}.json` ? key : undefined), fileOf: () => `${key}.json` };
}

export interface FolderSpec<T> {
  path: string;
  naming: Naming;
  schema: z.ZodType<T>;
  /** Brings a record in line with its file name. */
  identify?(record: T, key: string): T;
  /** Called once for each change, whoever made it, and for each record found at first. */
  onChange?(key: string, record: T | undefined, previous: T | undefined): void;
}

/** Neither of the two for a missing file. */
type Reading<T> = { record?: T; damage?: string };

/** An index of one folder of JSON records. The files are the truth: everything in here was read from them. */
export class RecordFolder<T> {
  readonly #records = new Map<string, T>();
  readonly #damaged = new Map<string, string>();
  readonly #locks = new Locks();
  readonly records: ReadonlyMap<string, T> = this.#records;
  /** Why each unreadable file is so. Such a file is no record, and is never overwritten. */
  readonly damaged: ReadonlyMap<string, string> = this.#damaged;

  constructor(
    private readonly spec: FolderSpec<T>,
    private readonly onProblem: (path: string, reason: string | undefined) => void,
  ) {}

  pathOf(key: string): string {
    return join(this.spec.path, this.spec.naming.fileOf(key));
  }

  /** Reads one file again, or with no name all of them. */
  async refresh(file?: string): Promise<void> {
    const { path, naming } = this.spec;
    const files = file === undefined ? await listFolder(path) : [file];
    const known = file === undefined ? [...this.#records.keys(), ...this.#damaged.keys()] : [];
    const keys = new Set([...known, ...files.flatMap((name) => naming.keyOf(name) ?? [])]);
    const doubtful: string[] = [];
    await inSlices(keys, (key) => {
      const reading = this.#read(key);
      if (this.#mayBeHalfSaved(key, reading)) doubtful.push(key);
      else this.#load(key, reading);
    });
    if (doubtful.length === 0) return;
    await delay(SAVE_MS);
    await inSlices(doubtful, (key) => this.#load(key));
  }

  /** Fails, with the path, if the file is damaged. */
  get(key: string): T | undefined {
    const reason = this.#damaged.get(key);
    if (reason !== undefined) throw damaged(this.pathOf(key), reason);
    return this.#records.get(key);
  }

  /** Changes a record as it is on disk. Giving back the same record, or nothing, writes nothing. */
  update<Next extends T | undefined>(key: string, change: (current: T | undefined) => Next): Promise<Next> {
    return this.#locks.run(key, async () => {
      this.#load(key);
      const current = this.get(key);
      const next = change(current);
      if (next === undefined || next === current) return next;
      await writeRecord(this.pathOf(key), next);
      this.#load(key);
      return next;
    });
  }

  put(key: string, record: T): Promise<T> {
    return this.update(key, () => record);
  }

  remove(key: string): Promise<void> {
    return this.#locks.run(key, async () => {
      await rm(this.pathOf(key), { force: true });
      this.#load(key);
    });
  }

  /** Makes these the only records. One that is already as it should be is not written. */
  async replaceAll(records: ReadonlyMap<string, T>): Promise<void> {
    for (const key of [...this.#records.keys()]) if (!records.has(key)) await this.remove(key);
    for (const [key, record] of records)
      await this.update(key, (current) => (isDeepStrictEqual(current, record) ? current : record));
  }

  #read(key: string): Reading<T> {
    try {
      const record = readRecord(this.pathOf(key), this.spec.schema);
      return { record: record && this.spec.identify ? this.spec.identify(record, key) : record };
    } catch (error) {
      return { damage: messageOf((error as Error).cause) };
    }
  }

  /** It has just gone, or become unreadable, and not by our hand. */
  #mayBeHalfSaved(key: string, { record, damage }: Reading<T>): boolean {
    if (record !== undefined || this.#damaged.has(key) || this.#locks.isHeld(key)) return false;
    return damage !== undefined || this.#records.has(key);
  }

  #load(key: string, { record, damage } = this.#read(key)): void {
    const previous = this.#records.get(key);
    const previousDamage = this.#damaged.get(key);
    if (damage === previousDamage && isDeepStrictEqual(record, previous)) return;
    if (record === undefined) this.#records.delete(key);
    else this.#records.set(key, record);
    if (damage === undefined) this.#damaged.delete(key);
    else this.#damaged.set(key, damage);
    if (damage !== previousDamage) this.onProblem(this.pathOf(key), damage);
    this.spec.onChange?.(key, record, previous);
  }
}
