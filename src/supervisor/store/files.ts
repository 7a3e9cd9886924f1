import { mkdirSync, readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { Failure, hasCode, messageOf } from '../../core/failure';
import { validate } from '../../core/schema';
import { replaceFile } from '../../wire/replace-file';
import { Locks } from '../async/locks';

const writers = new Locks();
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Synchronous on purpose: these files are small, and a read that cannot interleave cannot be out of date. */
export function readText(path: string): string | undefined {
  try {
    return utf8.decode(readFileSync(path));
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error;
  }
}

export function damaged(path: string, reason: string): Failure {
  return new Failure('damaged', `${path} cannot be read (${reason}). Repair or remove it.`);
}

/** Gives nothing for a missing file, and fails with the path for a damaged one. */
export function readRecord<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    const text = readText(path);
    return text === undefined ? undefined : validate(schema, JSON.parse(text));
  } catch (error) {
    throw Object.assign(damaged(path, messageOf(error)), { cause: error });
  }
}

/** Whole or not at all, and in the order asked. */
export async function writeText(path: string, text: string, mode?: number): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await writers.run(path, () => replaceFile(path, text, mode));
}

export function writeRecord(path: string, record: unknown, mode?: number): Promise<void> {
  return writeText(path, JSON.stringify(record, null, 2), mode);
}

/** A missing folder is an empty one. */
export async function listFolder(path: string): Promise<string[]> {
  try {
    return await readdir(path);
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return [];
    throw error;
  }
}
