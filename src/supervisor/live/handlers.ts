import { isDeepStrictEqual } from 'node:util';
import { isPending } from '../../core/approvals/approval';
import {
  type CollectionName,
  isPartial,
  SLICE_SIZE,
  type TeamSummary,
  type TeamUpdate,
  type TeamView,
} from '../../core/live/view';
import { countTasks } from '../../core/tasks/task';
import type { Approvals } from '../approvals/approvals';
import { until } from '../async/until';
import type { GroupHandlers } from '../handler';
import type { Projects } from '../projects/projects';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';

type ChangedKeys = Map<CollectionName, Set<string>>;

export function liveHandlers(teams: Teams, approvals: Approvals, projects: Projects): GroupHandlers<'live'> {
  return {
    async 'live.team'(input, { signal, emit }): Promise<void> {
      const team = teams.find(input.team);
      const { view, changed } = team.live;
      let unsent = everyKey(view);
      const unsubscribe = changed.on(({ collection: name, key }) => unsent.getOrInsert(name, new Set()).add(key));
      await until({ signal, changes: team.changed }, async () => {
        if (team.isClosed) return true;
        const update = updateFor(view, unsent);
        unsent = new Map();
        for (const part of input.inSlices ? slicesOf(update) : [update]) await emit(part);
        return undefined;
      }).finally(unsubscribe);
    },

    async 'live.teams'(_input, { signal, emit }): Promise<void> {
      let sent: TeamSummary[] | undefined;
      await until({ signal, changes: teams.changed }, async () => {
        const summaries = teams
          .all()
          .map((team) => ({ ...summarise(team, approvals), project: projects.of(team)?.name }));
        if (!isDeepStrictEqual(summaries, sent)) await emit(summaries);
        sent = summaries;
      });
    },
  };
}

function everyKey(view: TeamView): ChangedKeys {
  return new Map(
    Object.entries(view).map(([name, collection]) => [name as CollectionName, new Set(collection.keys())]),
  );
}

function updateFor(view: TeamView, changed: ChangedKeys): TeamUpdate {
  return Object.fromEntries(
    Array.from(changed, ([name, keys]) => [name, Array.from(keys, (key) => [key, view[name].get(key) ?? null])]),
  );
}

function* slicesOf(update: TeamUpdate): Generator<TeamUpdate> {
  for (let start = 0; ; start += SLICE_SIZE) {
    const left = Object.entries(update).filter(([, changes]) => changes.length >= start);
    const slice = Object.fromEntries(left.map(([name, changes]) => [name, changes.slice(start, start + SLICE_SIZE)]));
    yield slice;
    if (!isPartial(slice)) return;
  }
}

function summarise(team: Team, approvals: Approvals): TeamSummary {
  const { name } = team;
  const { view } = team.live;
  const agents = [...view.agents.values()];
  const info = view.team.get(name);
  const pendingApprovals = [...view.approvals.values()].filter(isPending);
  return {
    name,
    description: info?.goal || info?.description || '',
    createdAt: info?.createdAt ?? '',
    tasks: countTasks(view.tasks.values()),
    runningAgents: agents.filter(({ state }) => state !== 'exited').length,
    pendingApprovals,
    // With a damaged config there is no leader to name.
    answerers: Object.fromEntries(pendingApprovals.map((one) => [one.id, info ? approvals.answerers(team, one) : []])),
    blockedAgents: agents
      .filter(({ state, isInQueue }) => state === 'needs-you' && !isInQueue)
      .map((agent) => agent.name),
    problems: [...view.problems.values()],
  };
}
