import { type ReactNode, useEffect, useReducer } from 'react';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const UNITS = [
  [DAY, 'd'],
  [HOUR, 'h'],
  [MINUTE, 'min'],
  [SECOND, 's'],
] as const;

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatMoment(date: Date): string {
  return (date.toDateString() === new Date().toDateString() ? TIME : DAY_AND_TIME).format(date);
}

/**
 * Draws again once, when the text is next due to change, so an idle window has no steady timer. It waits for a whole
 * second, so that all the page's clocks share a frame.
 */
function useRedrawIn(delayMs: number | undefined): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (delayMs === undefined) return;
    const timer = setTimeout(redraw, delayMs + SECOND - ((Date.now() + delayMs) % SECOND));
    return () => clearTimeout(timer);
  });
}

/** How long ago, in the largest unit that fits. */
export function Elapsed({ since }: { since: string }): ReactNode {
  const elapsed = Math.max(0, Date.now() - Date.parse(since) || 0);
  const [unit, word] = UNITS.find(([length]) => elapsed >= length) ?? UNITS[3];
  useRedrawIn(unit - (elapsed % unit));
  return (
    <time dateTime={since} className="shrink-0 tabular-nums">
      {Math.floor(elapsed / unit)} {word}
    </time>
  );
}

/** "at 7:00 PM", and in the last minute "in 4 s". */
export function Due({ at }: { at: string }): ReactNode {
  const left = Date.parse(at) - Date.now();
  const isNear = left <= MINUTE;
  useRedrawIn(left > 0 ? (isNear ? left % SECOND : Math.min(left - MINUTE, DAY)) : undefined);
  if (!isNear) return `at ${formatMoment(new Date(at))}`;
  return left > 0 ? `in ${Math.ceil(left / SECOND)} s` : 'now';
}
