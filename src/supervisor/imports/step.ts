import { createHash } from 'node:crypto';
import type { ImportItem } from '../../core/imports/commands';

/** One kind of thing in an import: what would change, and the way to change it. Planning one changes nothing. */
export interface Step {
  items: ImportItem[];
  apply(): Promise<unknown>;
}

export const digestOf = (value: unknown, digits = 12): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, digits);
