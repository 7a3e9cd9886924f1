const ESC = '\x1b';
/** Any control but a tab, a line end, a colour, or the start of a colour at the very end. */
const NOT_PLAIN = new RegExp(`[^\\t\\n\\r -~\\xa0-\\uffff${ESC}]|${ESC}(?!\\[[\\d;:]*(?:m|$)|$)`);
const COLOUR = new RegExp(`${ESC}\\[[\\d;:]*m`, 'g');
const RESETS = [`${ESC}[0m`, `${ESC}[m`];
const LINE_END = '\r\n';

/** Output that only adds text, as a log does. It asks nothing and sets no mode, so nothing waits for it to be parsed. */
export const isPlain = (output: string): boolean => !NOT_PLAIN.test(output);

/** Plain output without the lines between its first and its last `count`, but with the colours that they left on. */
export function keepLastLines(output: string, count: number): string {
  // The first line may finish a colour that has been begun.
  const start = output.indexOf(LINE_END);
  let end = output.length;
  for (let kept = 0; kept < count && end > start; kept++) end = output.lastIndexOf(LINE_END, end - 1);
  if (start < 0 || end <= start) return output;
  return output.slice(0, start) + coloursLeftOn(output.slice(start, end)) + output.slice(end);
}

function coloursLeftOn(output: string): string {
  // Searching forwards for one character is many times faster than what follows.
  if (!output.includes(ESC)) return '';
  const sinceReset = RESETS.reduce((rest, reset) => rest.slice(Math.max(0, rest.lastIndexOf(reset))), output);
  return (sinceReset.match(COLOUR) ?? []).join('');
}
