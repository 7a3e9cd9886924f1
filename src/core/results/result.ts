import { z } from 'zod';
import type { TeamSettings } from '../teams/settings';
import { compareText } from '../text';

/** One experiment. With no value, it failed to run. */
export const resultSchema = z.looseObject({
  id: z.string(),
  agent: z.string(),
  value: z.number().optional(),
  description: z.string(),
  commit: z.string().optional(),
  at: z.string(),
});
export type Result = z.output<typeof resultSchema>;

/** `isRecord` says that it beat all before it. */
export type RankedResult = Result & { isRecord: boolean };

/** Oldest first. */
export function ranked(results: Iterable<Result>, goal: TeamSettings['metric_goal']): RankedResult[] {
  const sign = goal === 'lower' ? -1 : 1;
  let best = Number.NEGATIVE_INFINITY;
  return [...results]
    .sort((a, b) => compareText(a.at, b.at))
    .map((result) => {
      const score = result.value === undefined ? Number.NEGATIVE_INFINITY : sign * result.value;
      const isRecord = score > best;
      best = Math.max(best, score);
      return { ...result, isRecord };
    });
}

export const bestOf = (results: RankedResult[]): RankedResult | undefined =>
  results.findLast(({ isRecord }) => isRecord);
