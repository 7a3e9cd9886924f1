import { Failure } from '../../core/failure';
import { isHandedIn } from '../../core/merging/work';
import { isSame, stageNamed } from '../../core/routing/stage';
import { answersTo } from '../../core/tasks/assignment';
import { labelOf, type Task } from '../../core/tasks/task';
import { findMember, PERSON } from '../../core/teams/team';
import type { Tasks } from '../tasks/tasks';
import type { Team } from '../teams/team';

type InStage = Pick<Task, 'stage' | 'role'>;

const notTheirs = ({ stage, role }: InStage): Failure => new Failure('forbidden', `The stage ${stage} is for ${role}.`);

/** Keeps each stage to its role. Others than members have the person's authority. */
export function guardStages(tasks: Tasks): void {
  tasks.beforeCreate.add((team, { stage: wanted, owner }, actor) => {
    if (wanted === undefined || !owner) return;
    const { name: stage, role } = stageNamed(team.settings.stages, wanted);
    checkMayGive(team, { stage, role }, actor, owner);
  });
  tasks.beforeChange.add((team, task, { actor, status, owner = task.owner, isOwnAct }) => {
    if (!isOwnAct) return;
    if (owner !== task.owner) checkMayGive(team, task, actor, owner);
    if (status) checkIsTheirs(team, task, actor);
  });
}

export function checkIsTheirs(team: Team, task: Task, actor: string): void {
  const member = task.stage === undefined ? undefined : findMember(team.config, actor);
  if (member && task.owner !== actor && !answersTo(member, task.role ?? '')) throw notTheirs(task);
}

/** The leader may have anyone stand in for a role, though not for the person. */
export function checkMayGive(team: Team, task: InStage, actor: string, owner: string): void {
  if (task.stage === undefined || !findMember(team.config, actor) || owner === PERSON) return;
  if (isSame(PERSON, task.role)) throw notTheirs(task);
  const taker = findMember(team.config, owner);
  const isOfRole = owner === '' || (taker && answersTo(taker, task.role ?? ''));
  if (!isOfRole && actor !== team.leader.name) throw notTheirs(task);
}

export function checkMayMove(task: Task, actor: string): void {
  const obstacle = [
    task.status === 'completed' && 'is completed',
    task.isHeld && 'is held until the person runs it',
    isHandedIn(task) && 'has been handed in',
    task.question && 'waits for the answer to a question',
    task.lockedBy && task.lockedBy !== actor && `is held by ${task.lockedBy}`,
  ].find(Boolean);
  if (obstacle) throw new Failure('conflict', `${labelOf(task)} ${obstacle}.`);
}
