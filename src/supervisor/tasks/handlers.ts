import { Failure } from '../../core/failure';
import { stageNamed } from '../../core/routing/stage';
import type { TaskStats } from '../../core/tasks/commands';
import { byPriority, countTasks, type Task } from '../../core/tasks/task';
import { compareText } from '../../core/text';
import type { GroupHandlers } from '../handler';
import { actingName } from '../identity/caller';
import type { Teams } from '../teams/teams';
import type { Tasks } from './tasks';

export function taskHandlers(teams: Teams, tasks: Tasks): Omit<GroupHandlers<'task'>, 'task.wait'> {
  return {
    'task.create': ({ team, ...task }, { caller }) => tasks.create(teams.find(team), task, caller.name),

    'task.get': ({ team, id }) => tasks.get(teams.find(team), id),

    'task.update': ({ team, ...change }, { caller }) => {
      if (caller.agentOf && change.status && tasks.get(teams.find(team), change.id).isHeld)
        throw new Failure('forbidden', `Task ${change.id} is held until the person lets it run.`);
      return tasks.update(teams.find(team), {
        ...change,
        actor: actingName(caller, change.actor),
        isOwnAct: (change.actor ?? caller.name) === caller.name,
        isPlanRequired: caller.isPlanRequired,
      });
    },

    'task.delete': async ({ team, id }) => {
      await tasks.delete(teams.find(team), id);
      return { status: 'deleted', id };
    },

    'task.comment': ({ team, id, text }, { caller }) => tasks.comment(teams.find(team), id, caller.name, text),

    'task.list': ({ team, status, priority, owner: wanted, stage: stageName, sortByPriority }, { caller }) => {
      const owner = wanted === 'me' ? caller.name : wanted;
      const stage = stageName && stageNamed(teams.find(team).settings.stages, stageName).name;
      return tasks
        .all(teams.find(team))
        .filter(
          (task) =>
            (!status || task.status === status) &&
            (!priority || task.priority === priority) &&
            (!stage || (task.stage === stage && task.status !== 'completed' && !task.isHeld)) &&
            (!owner || task.owner === owner),
        )
        .sort(sortByPriority ? byPriority : inListOrder);
    },

    'task.stats': ({ team }) => statsOf(tasks.all(teams.find(team))),
  };
}

function statsOf(tasks: Task[]): TaskStats {
  const durations = tasks
    .map(({ status, metadata }) => status === 'completed' && metadata.duration_seconds)
    .filter((seconds) => typeof seconds === 'number');
  const mean = durations.reduce((sum, seconds) => sum + seconds, 0) / (durations.length || 1);
  return {
    ...countTasks(tasks),
    timed_completed: durations.length,
    avg_duration_seconds: Math.round(mean * 100) / 100,
  };
}

/** Keys are given in the order in which tasks are made. */
const inListOrder = (a: Task, b: Task): number =>
  Number(!a.key) - Number(!b.key) || (a.key ? compareText(a.createdAt, b.createdAt) : 0) || compareText(a.id, b.id);
