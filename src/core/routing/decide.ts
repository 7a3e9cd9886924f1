import { Failure } from '../failure';
import { notFound } from '../suggest';
import { answersTo } from '../tasks/assignment';
import { labelOf, type Task } from '../tasks/task';
import { type Member, PERSON } from '../teams/team';
import { DONE, type Handoff, isSame, type Place, type RouteStage, stageNamed } from './stage';

/** How often a task may be sent back before the person is asked. */
export const MAX_RETURNS = 3;

export const PROPOSED_STATUSES = ['done', 'changes', 'blocked'] as const;

export interface Proposal {
  status: 'done' | 'changes';
  /** A stage, a role or an agent. */
  next?: string;
  note?: string;
}

export interface Circumstances {
  stages: RouteStage[];
  members: Member[];
  by: string;
  at: string;
  subtasks: Task[];
}

/** Where a task goes when its holder is through with it. The proposal is followed as far as the stages allow. */
export function decide(task: Task, { status, next, note }: Proposal, circumstances: Circumstances): Handoff {
  const { stages, members, by, at, subtasks } = circumstances;
  const index = stages.findIndex(({ name }) => name === task.stage);
  const step = { stage: task.stage, by, note, at };
  const reviewThen = (to: Place | undefined): Handoff['review'] =>
    status === 'done' ? reviewAfter(task, index, to, circumstances) : undefined;

  if (status === 'done' && subtasks.some(({ id }) => task.blockedBy.includes(id))) {
    const to = { stage: task.stage, role: task.role, owner: task.owner };
    return { step: { ...step, outcome: 'split' }, to, review: reviewThen(to) };
  }
  if (index < 0) {
    const handoff = decideUnstaged(task, { status, next, note }, circumstances);
    return { ...handoff, review: reviewThen(handoff.to) };
  }

  // Its subtasks have been through the later stages for it.
  const isSpent = subtasks.some((subtask) => subtask.stage !== undefined && subtask.status === 'completed');
  const allowed = status === 'changes' ? earlierStages(task, stages, index) : isSpent ? [DONE] : onward(stages, index);
  const wish = next === undefined ? undefined : wishFor(next, stages, members);
  const granted = wish && allowed.find((name) => wish.stages.includes(name));
  const target = granted ?? allowed[0];
  if (!target)
    throw new Failure('conflict', `${labelOf(task)} is in its first stage, so there is none to send it back to.`);
  const isAgent = members.some(({ name }) => name === by);
  if (
    isAgent &&
    status === 'done' &&
    leadsBack(stages, task.stage, target) &&
    timesReturned(task, stages) >= MAX_RETURNS
  )
    throw new Failure(
      'conflict',
      `${labelOf(task)} has been sent back ${MAX_RETURNS} times. Ask the person, with --status blocked and a note.`,
    );
  const overruled =
    wish && !granted ? `From ${task.stage} it may go to ${allowed.join(' or ')}, not to ${next}.` : undefined;
  const to = nextPlace(task, target, circumstances, granted && wish?.owner);
  return { step: { ...step, outcome: status, to: target, overruled }, to, review: reviewThen(to) };
}

/** Without stages there are no rules: it is completed, or goes to whomever was named. */
function decideUnstaged(task: Task, { status, next, note }: Proposal, { members, by, at }: Circumstances): Handoff {
  const step = { by, note, at, outcome: status, to: next };
  if (next === undefined || isSame(DONE, next)) {
    if (status === 'done') return { step };
    throw new Failure('invalid', `${labelOf(task)} is in no stage, so say who gets it back with --next.`);
  }
  const { owner } = wishFor(next, [], members);
  return { step, to: owner ? { owner } : { role: next, owner: '' } };
}

/** What a task's stage, role and owner become in a stage. */
export function placeIn(stages: RouteStage[], name: string, owner = ''): Place {
  const { name: stage, role } = stageNamed(stages, name);
  return { stage, role, owner: isSame(PERSON, role) ? PERSON : owner };
}

/** The same for a task on its way, which goes to the member that had it there before. `done` is no place. */
export function nextPlace(
  { steps }: Task,
  name: string,
  { stages, members }: Pick<Circumstances, 'stages' | 'members'>,
  owner?: string,
): Place | undefined {
  if (name === DONE) return undefined;
  const last = steps?.findLast((step) => step.stage === name && ['done', 'changes'].includes(step.outcome));
  return placeIn(stages, name, owner ?? members.find((member) => member.name === last?.by)?.name);
}

function onward(stages: RouteStage[], index: number): string[] {
  const names = stages[index]?.next ?? [stages[index + 1]?.name ?? DONE];
  return names.map((name) => (isSame(DONE, name) ? DONE : stageNamed(stages, name).name));
}

/** The stage that it came from is first, unless that only reviews. */
function earlierStages({ steps = [] }: Task, stages: RouteStage[], index: number): string[] {
  const earlier = stages
    .slice(0, index)
    .filter(({ review }) => !review)
    .map(({ name }) => name)
    .reverse();
  const visited = steps.flatMap(({ stage = '' }) => (earlier.includes(stage) ? [stage] : [])).reverse();
  return [...new Set([...visited, ...earlier])];
}

/** The stages that a stage's, role's or agent's name could mean. */
function wishFor(next: string, stages: RouteStage[], members: Member[]): { stages: string[]; owner?: string } {
  if (isSame(DONE, next)) return { stages: [DONE] };
  const named = stages.filter(({ name }) => isSame(name, next));
  const ofRole = stages.filter(({ role }) => isSame(role, next));
  if (named.length + ofRole.length > 0) return { stages: [...named, ...ofRole].map(({ name }) => name) };
  const member = members.find(({ name }) => isSame(name, next));
  if (member)
    return { stages: stages.filter(({ role }) => answersTo(member, role)).map(({ name }) => name), owner: member.name };
  if (members.some((other) => answersTo(other, next))) return { stages: [] };
  throw notFound(
    'stage, role or agent',
    next,
    [...stages, ...members].map(({ name }) => name),
  );
}

/**
 * No choice of the next stage takes code past a review, and no choice of task: all of a worktree is merged, so the
 * review that follows its agent's stage holds for any task of that agent. Nobody reviews their own.
 */
function reviewAfter(
  task: Task,
  own: number,
  to: Place | undefined,
  { stages, members, by }: Circumstances,
): Handoff['review'] {
  const author = members.find(({ name }) => name === (task.lockedBy || task.owner || by));
  const index =
    stages[own] && stages[own + 1]?.review
      ? own
      : stages.findIndex(({ role }, at) => stages[at + 1]?.review && author && answersTo(author, role));
  const stage = index < 0 ? undefined : stages[index + 1];
  if (!stage) return undefined;
  const reviewer = members.find((one) => one !== author && answersTo(one, stage.role))?.name ?? PERSON;
  const [after = DONE] = onward(stages, index + 1);
  return {
    stage: stage.name,
    reviewer,
    to: to?.stage === stage.name ? nextPlace(task, after, { stages, members }) : to,
  };
}

function leadsBack(stages: RouteStage[], from: string | undefined, to: string | undefined): boolean {
  const indexOf = (wanted: string | undefined): number => stages.findIndex(({ name }) => name === wanted);
  return indexOf(to) >= 0 && indexOf(to) <= indexOf(from);
}

/** Since the person was last asked about it. */
export function timesReturned({ steps = [] }: Task, stages: RouteStage[]): number {
  const since = steps.findLastIndex(({ outcome }) => outcome === 'blocked');
  return steps
    .slice(since + 1)
    .filter(({ outcome, stage, to }) => outcome === 'changes' || (outcome === 'done' && leadsBack(stages, stage, to)))
    .length;
}
