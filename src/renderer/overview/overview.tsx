import { type ReactNode, useMemo } from 'react';
import type { TeamView } from '../../core/live/view';
import { byPriority, type Task, type TaskStatus } from '../../core/tasks/task';
import { shownState, tallyStates } from '../agents/agent-state';
import { ResultsCard } from '../results/results-card';
import { membersOf, useTeamView } from '../state/team-view';
import { AgentTile, type Concern } from './agent-tile';
import { CostCard } from './cost-card';
import { Progress } from './progress';
import { type Stuck, whatIsStuck } from './stuck';
import { StuckCard } from './stuck-card';
import { WaitingCard } from './waiting-card';

const CONCERNS: Concern[] = ['needs-you', 'stuck', 'none'];
/** A team of up to this many has room for wider tiles with more lines. */
const SMALL_TEAM = 8;
const NEARNESS: TaskStatus[] = ['in_progress', 'pending', 'blocked'];

/** For each agent, the task in its hands or else its next. A question blocks a task that is still in hand. */
function currentTasks(tasks: TeamView['tasks']): Map<string, Task> {
  const nearness = ({ status, question }: Task): number => (question ? 0 : NEARNESS.indexOf(status));
  const current = new Map<string, Task>();
  for (const task of tasks.values()) {
    if (task.status === 'completed') continue;
    const agent = task.lockedBy || task.owner;
    const other = current.get(agent);
    if (!other || (nearness(task) - nearness(other) || byPriority(task, other)) < 0) current.set(agent, task);
  }
  return current;
}

/** What needs the person, what is stuck and what it has cost; then how far the work is, and who is doing what. */
export function Overview(): ReactNode {
  const view = useTeamView();
  const stuck = whatIsStuck(view);
  return (
    <div className="@container h-full overflow-y-auto">
      <div className="flex flex-col gap-3 p-3">
        <div className="grid gap-3 @md:grid-cols-2 @max-2xl:*:last:col-span-full @2xl:grid-cols-3">
          <WaitingCard />
          <StuckCard stuck={stuck} />
          <CostCard />
        </div>
        <ResultsCard />
        <Progress />
        <Agents view={view} stuck={stuck} />
      </div>
    </div>
  );
}

function Agents({ view, stuck }: { view: TeamView; stuck: Stuck[] }): ReactNode {
  const tasks = useMemo(() => currentTasks(view.tasks), [view.tasks]);
  const names = [...new Set(membersOf(view).map(({ name }) => name))];
  const [width, lineCount] = names.length > SMALL_TEAM ? [15, 3] : [23, 8];
  const stuckAgents = new Set(stuck.filter(({ kind }) => kind === 'agent').map(({ id }) => id));
  const concernOf = (name: string): Concern =>
    shownState(view, name) === 'needs-you' ? 'needs-you' : stuckAgents.has(name) ? 'stuck' : 'none';
  const tiles = names
    .map((name) => ({ name, concern: concernOf(name) }))
    .sort((a, b) => CONCERNS.indexOf(a.concern) - CONCERNS.indexOf(b.concern));
  return (
    <section aria-label="Agents at a glance">
      <header className="mt-1 mb-2 flex items-baseline gap-3 px-1">
        <h2 className="font-medium">Agents</h2>
        <p className="truncate text-sm text-faint tabular-nums">{tallyStates(view, names)}</p>
      </header>
      <div
        className="grid gap-2"
        style={{ gridTemplateColumns: `repeat(auto-fill, minmax(min(${width}rem, 100%), 1fr))` }}
      >
        {tiles.map((tile) => (
          <AgentTile key={tile.name} {...tile} lineCount={lineCount} task={tasks.get(tile.name)} />
        ))}
      </div>
    </section>
  );
}
