const ESC = '\x1b';
/** Any control but a tab, a line end, a colour, or the start of a colour at the very end. */
const NOT_PLAIN = new RegExp(`[^\\t\\n\\r -~\\xa0-\\uffff${ESC}]|${ESC}(?!\\[[\\d;:]*(?:m|$)|$)`);
const COLOUR = new RegExp(`${ESC}\\[[\\d;:]*m`, 'g');
const RESETS = [`${ESC}[0m`, `${ESC}[m`];
const LINE_END = '\r\n';

/** Output that only adds text, as a log does. It asks nothing and sets no mode, so nothing waits for it to be parsed. */
export const isPlain = (output: string): boolean => !NOT_PLAIN.test(output);

/** Plain output cut to its last `count` lines, with the colours that the others left on. */
export function keepLastLines(output: string, count: number): string {
  let cut = output.length;
  for (let kept = 0; kept < count && cut > 0; kept++) cut = output.lastIndexOf(LINE_END, cut - 1);
  return cut > 0 ? coloursLeftOn(output.slice(0, cut)) + output.slice(cut) : output;
}

function coloursLeftOn(output: string): string {
  // Searching forwards for one character is many times faster than what follows.
  if (!output.includes(ESC)) return '';
  const sinceReset = RESETS.reduce((rest, reset) => rest.slice(Math.max(0, rest.lastIndexOf(reset))), output);
  // Many programs never reset. Of a sequence that comes again, only the last has any effect.
  return [...new Set(sinceReset.match(COLOUR)?.reverse())].reverse().join('');
}
