import type { Agent } from '../agents/agent';
import { isHandedIn } from '../merging/work';
import type { Task } from '../tasks/task';
import { placeIn } from './decide';
import type { Place, RouteStage } from './stage';

export interface Staleness {
  reason: string;
  /** In epoch milliseconds. Zero for what waiting will not mend. */
  since: number;
  /** Where it belongs. */
  to: Place;
}

/** Why nobody is going to do a task that is ready or under way, if that is so. `agent` holds or owns it. */
export function staleness(task: Task, stages: RouteStage[], agent: Agent | undefined): Staleness | undefined {
  if (isHandedIn(task) || task.question) return undefined;
  return (task.status === 'pending' && misplaced(task, stages)) || (agent && abandoned(task, agent));
}

/** How often in a row it has been given back to its role. */
export function timesRepaired({ steps = [] }: Task): number {
  return steps.length - 1 - steps.findLastIndex(({ outcome }) => outcome !== 'repaired');
}

function misplaced(task: Task, stages: RouteStage[]): Staleness | undefined {
  const stage = stages.find(({ name }) => name === task.stage);
  const place = (reason: string, name = stages[0]?.name): Staleness | undefined => {
    const to = name === undefined ? undefined : placeIn(stages, name);
    return to && { reason, since: 0, to };
  };
  if (stage) return stage.role === task.role ? undefined : place(`${stage.name} is now for ${stage.role}.`, stage.name);
  if (task.stage) return place(`The stage ${task.stage} is gone.`);
  return task.owner || task.role ? undefined : place('It was in no stage.');
}

/** Only a task with a role has somebody else to go to. */
function abandoned({ stage, role, status, steps, updatedAt }: Task, agent: Agent): Staleness | undefined {
  const { name, state, isSuspended, resumesAt, pauseReason } = agent;
  if (!role || isSuspended || resumesAt || pauseReason) return undefined;
  const found = {
    since: Math.max(Date.parse(agent.since), Date.parse(updatedAt) || 0),
    to: { stage, role, owner: '' },
  };
  if (state === 'exited') return { ...found, reason: `${name} has gone.` };
  // Only once, since every new offer costs a turn.
  const isIgnored = state === 'idle' && status === 'pending' && steps?.at(-1)?.outcome !== 'repaired';
  return isIgnored ? { ...found, reason: `${name} never started it.` } : undefined;
}
