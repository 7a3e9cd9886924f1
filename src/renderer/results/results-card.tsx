import { Trophy } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { bestOf, type RankedResult, ranked } from '../../core/results/result';
import { plural } from '../../core/text';
import { AgentName } from '../agents/avatar';
import { SummaryCard } from '../overview/summary-card';
import { infoOf, useTeamView } from '../state/team-view';

const MAX_ROWS = 100;

const format = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 6 });

/** The team's experiments, if it has recorded any. */
export function ResultsCard(): ReactNode {
  const recorded = useTeamView((view) => view.results);
  const { metric = '', metric_goal: goal = 'lower' } = useTeamView(infoOf)?.settings ?? {};
  const results = useMemo(() => ranked(recorded.values(), goal), [recorded, goal]);
  if (results.length === 0) return null;
  const best = bestOf(results)?.value;
  return (
    <SummaryCard
      title={`Best ${metric}`}
      figure={best === undefined ? '–' : format(best)}
      aside={`${plural(results.length, 'experiment')} · ${goal} is better`}
    >
      <div className="grid gap-4 px-3.5 pt-1 pb-3 @2xl:grid-cols-2">
        <Plot results={results} metric={metric} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
        <section aria-label="Experiments" tabIndex={0} className="h-44 overflow-y-auto">
          <table className="w-full table-fixed text-left text-sm">
            <thead className="sticky top-0 bg-raised text-faint *:*:font-medium">
              <tr>
                <th className="w-24 truncate">{metric}</th>
                <th className="w-30">Agent</th>
                <th>Change</th>
                <th className="w-16">Commit</th>
              </tr>
            </thead>
            <tbody className="*:*:truncate *:*:py-0.5 *:*:pr-2">
              {results
                .slice(-MAX_ROWS)
                .reverse()
                .map(({ id, value, isRecord, agent, description, commit }) => (
                  <tr key={id}>
                    <td className={value === undefined ? 'text-danger' : 'tabular-nums'}>
                      {value === undefined ? 'Failed' : format(value)}
                      {isRecord && (
                        <Trophy
                          role="img"
                          aria-label="The best until then"
                          className="ml-1.5 inline size-3 text-accent"
                        />
                      )}
                    </td>
                    <td>
                      <AgentName name={agent} />
                    </td>
                    <td title={description} className="text-muted">
                      {description}
                    </td>
                    <td className="font-mono text-xs text-faint">{commit?.slice(0, 7)}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        </section>
      </div>
    </SummaryCard>
  );
}

/** Each experiment is a dot, and the line is the best so far. */
function Plot({ results, metric }: { results: RankedResult[]; metric: string }): ReactNode {
  const points = results.flatMap(({ value, isRecord }, index) =>
    value === undefined ? [] : [{ value, isRecord, index }],
  );
  if (points.length === 0) return <p className="text-faint">No experiment has run to its end yet.</p>;
  const values = points.map(({ value }) => value).sort((a, b) => a - b);
  const [low = 0, high = 0] = [values[0], values.at(-1)];
  const x = (index: number): number => (100 * (index + 0.5)) / results.length;
  const y = (value: number): number => (high === low ? 50 : 96 - (92 * (value - low)) / (high - low));
  const dots = (chosen: typeof points): string =>
    chosen.map(({ index, value }) => `M${x(index)} ${y(value)}h0`).join('');
  const records = points.filter(({ isRecord }) => isRecord);
  const line = records.map(({ index, value }, place) =>
    place === 0 ? `M${x(index)} ${y(value)}` : `H${x(index)}V${y(value)}`,
  );
  return (
    <div className="flex h-44 gap-2">
      <p className="flex flex-col justify-between text-right text-xs text-faint tabular-nums">
        <span>{format(high)}</span>
        <span>{format(low)}</span>
      </p>
      <svg
        role="img"
        aria-label={`${metric} of ${plural(points.length, 'experiment')} in order, from ${format(low)} to ${format(high)}`}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        strokeLinecap="round"
        className="h-full min-w-0 flex-1 border-b border-l fill-none **:[vector-effect:non-scaling-stroke]"
      >
        <path d={dots(points)} strokeWidth={5} className="stroke-faint" />
        <path d={`${line.join('')}H100`} strokeWidth={1.5} className="stroke-accent" />
        <path d={dots(records)} strokeWidth={7} className="stroke-accent" />
      </svg>
    </div>
  );
}
