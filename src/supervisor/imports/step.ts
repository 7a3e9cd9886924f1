import { createHash } from 'node:crypto';
import type { ImportItem } from '../../core/imports/commands';

/** One kind of thing in an import: what would change, and the way to change it. Planning one changes nothing. */
export interface Step {
  items: ImportItem[];
  apply(): Promise<unknown>;
}

export const digestOf = (value: unknown, digits = 12): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, digits);

/** It follows from a line's place, so importing again finishes an import that was cut short. */
export function freeId(place: string, taken: Set<string>): string {
  let id = digestOf(place, 8);
  while (taken.has(id)) id = digestOf(id, 8);
  taken.add(id);
  return id;
}
