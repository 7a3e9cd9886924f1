import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Failure, hasCode } from '../../core/failure';
import { MAX_TEXT_BYTES } from '../../core/limits';
import { readText } from '../store/files';

/** The real place of a path under a folder, which need not exist yet. Neither `..` nor a link can lead out. */
export function within(folder: string, ...path: string[]): string {
  const place = realPlace(resolve(folder, ...path));
  if (!holds(realPlace(folder), place)) throw new Failure('forbidden', `${path.join('/')} leads out of ${folder}.`);
  return place;
}

/** Whether a path is a folder, or is under it. */
export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

function realPlace(path: string): string {
  const parent = dirname(path);
  return existsSync(path) || parent === path ? realpathSync.native(path) : join(realPlace(parent), basename(path));
}

/** The text of a file that a person or an agent wrote. */
export function readDocument(path: string, maxBytes = MAX_TEXT_BYTES): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  // Reading a pipe or a device might never end.
  if (!stats?.isFile()) throw new Failure('not-found', `There is no file at ${path}.`);
  if (stats.size > maxBytes) throw new Failure('limit', `${path} is over the limit of ${maxBytes / 2 ** 20} MB.`);
  try {
    const text = readText(path) ?? '';
    if (!text.includes('\0')) return text;
  } catch (error) {
    if (!hasCode(error, 'ERR_ENCODING_INVALID_ENCODED_DATA')) throw error;
  }
  throw new Failure('invalid', `${path} is not UTF-8 text.`);
}

/** An edit that began from `base`, carried over to the text as it is now, so that neither writer's work is lost. */
export async function carryOver(edited: string, base: string | undefined, current: string): Promise<string> {
  if (base === undefined || base === current) return edited;
  const { applyPatch, structuredPatch } = await import('diff');
  const ended = (text: string): string => text.replace(/\n?$/, '\n');
  const merged = applyPatch(
    ended(current),
    structuredPatch('', '', ended(base), ended(edited), '', '', { context: 1 }),
  );
  if (merged !== false) return merged;
  throw new Failure(
    'conflict',
    'Someone has changed the same lines meanwhile. Keep a copy of your text, and start again from the latest.',
  );
}
