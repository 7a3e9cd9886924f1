import { join } from 'node:path';
import type { World } from '../../support/world';

const FLOOD_LINES = 300_000;
/** With its number and newline, 77 bytes. */
export const FLOOD_LINE = 'The quick brown fox jumps over the lazy dog, and then it does so again';
/** A Node program that prints 100 lines a second. */
export const CHATTER = `setInterval(() => console.log('${FLOOD_LINE}', Date.now() % 1e5), 10)`;
/** A Node program that draws 24 coloured rows over the last ones, ten times a second, as a busy agent CLI does. */
export const REDRAWS = `let n = 0; setInterval(() => process.stdout.write('\\x1b[H' + Array.from({ length: 24 }, (_, row) =>
  '\\x1b[2K\\x1b[3' + ((++n % 5) + 1) + 'm│\\x1b[0m ${FLOOD_LINE} ' + n % 1e4).join('\\n')), 100)`;

const FLOODS = {
  lines: (number: string) => `${number}${FLOOD_LINE}\n`,
  'coloured lines': (number: string) => `\x1b[32m${number}\x1b[0m${FLOOD_LINE.slice(9)}\n`,
  redraws: (number: string) => `\x1b[${(Number(number) % 24) + 1}H\x1b[K${number}${FLOOD_LINE.slice(7)}`,
};
export type FloodKind = keyof typeof FLOODS;
export const FLOOD_KINDS = Object.keys(FLOODS) as FloodKind[];

/** Writes 23 MB of output, and gives the file. */
export function writeFlood(world: World, kind: FloodKind = 'lines'): string {
  const lines = Array.from({ length: FLOOD_LINES }, (_, index) => FLOODS[kind](String(index).padStart(6)));
  return world.write(join(world.root, 'flood'), lines.join(''));
}
