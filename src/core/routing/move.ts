import { answersTo } from '../tasks/assignment';
import { changeStatus, release } from '../tasks/rules';
import type { Task } from '../tasks/task';
import type { Member } from '../teams/team';
import { placeIn } from './decide';
import { DONE, type Handoff, isSame, type Place, type RouteStage, type RouteStep, stageNamed } from './stage';

export function withStep(task: Task, ...steps: RouteStep[]): Task {
  return { ...task, steps: [...(task.steps ?? []), ...steps] };
}

export function moveTo(task: Task, { stage, role, owner }: Place): Task {
  const { duration_seconds: _untilNow, ...metadata } = task.metadata;
  return { ...release(task), stage, role, owner, metadata, handoff: undefined };
}

/** Turns the completion of a task that has further to go into the move that was decided for it. */
export function handOver(task: Task): Task {
  const { handoff, work } = task;
  if (!handoff || task.status !== 'completed') return task;
  const review = work?.reviewedBy === undefined ? undefined : handoff.review;
  const to = review ? review.to : handoff.to;
  let next = withStep({ ...task, handoff: undefined }, { ...handoff.step, work });
  if (review && work?.reviewedBy && handoff.step.to === review.stage) {
    const at = task.updatedAt;
    next = withStep(next, { stage: review.stage, by: work.reviewedBy, outcome: 'done', to: to?.stage ?? DONE, at });
  }
  return to ? moveTo(next, to) : { ...next, work: next.steps?.findLast((step) => step.work)?.work };
}

/** For a move that brings no code with it, and so has nothing to wait for. */
export function moveNow(task: Task, handoff: Handoff): Task {
  const { by: actor, at: now } = handoff.step;
  const completed = changeStatus(task, { status: 'completed', actor, force: true, now, isDead: () => false });
  return handOver({ ...completed, work: undefined, handoff });
}

/**
 * Where a new task begins: in the stage that it names, or that its role or owner works in, or after its parent's, or
 * in the first. One for a role or an owner that has no stage is not routed.
 */
export function enter(task: Task, stages: RouteStage[], members: Member[], parent?: Task): Task {
  const { name } = firstStage(task, stages, members, parent) ?? {};
  return name ? { ...task, ...placeIn(stages, name, task.owner) } : task;
}

function firstStage(
  { stage, role, owner }: Task,
  stages: RouteStage[],
  members: Member[],
  parent?: Task,
): RouteStage | undefined {
  if (stage !== undefined) return stageNamed(stages, stage);
  if (owner || role) {
    const fitting = members.filter((member) => (owner ? member.name === owner : answersTo(member, role ?? '')));
    return stages.find((one) => isSame(one.role, role) || fitting.some((member) => answersTo(member, one.role)));
  }
  const index = stages.findIndex(({ name }) => name === parent?.stage);
  const following = stages[index + 1];
  return index >= 0 && (!following || following.review) ? stages[index] : following;
}
