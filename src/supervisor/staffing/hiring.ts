import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Approval } from '../../core/approvals/approval';
import { Failure } from '../../core/failure';
import { answersTo } from '../../core/tasks/assignment';
import { labelOf, type Task } from '../../core/tasks/task';
import { PERSON, SUPERVISOR } from '../../core/teams/team';
import { templateAgentSchema } from '../../core/templates/template';
import { codeBlock } from '../../core/text';
import type { Features } from '../features';
import type { Handler } from '../handler';
import { listRoles } from '../roles/catalogue';
import { timestamp } from '../store/clock';
import { keepChecking } from '../teams/keep-checking';
import { checkNameIsFree, newMember } from '../teams/members';
import type { Team } from '../teams/team';
import { STAFFING_LOCK } from './on-demand';

const hireDetail = z.object({ role: z.string(), instructions: z.string().default('') });

type Needs = Pick<Features, 'teams' | 'tasks' | 'mail' | 'approvals' | 'rosters' | 'declines'>;

/** Hiring: work for a role that the team lacks is a request, and approval adds that role, on demand. */
export function hiring({ teams, tasks, mail, approvals, rosters, declines }: Needs): Handler<'staff.hire'> {
  const hasRole = (team: Team, role: string): boolean => team.config.members.some((member) => answersTo(member, role));

  /** Under the staffing lock, or its first agent would be started before it is a member. */
  const hire = (team: Team, role: string, instructions: string): Promise<void> =>
    team.locks.run(STAFFING_LOCK, () => addRole(team, role, instructions));

  async function addRole(team: Team, role: string, instructions: string): Promise<void> {
    const name = nameFor(role);
    const file = (await listRoles({ team })).find((one) => one.name === name && !one.error);
    const task =
      instructions || (file ? '' : `You are the team's ${role}. Do the tasks that come to you, as an expert would.`);
    await rosters.changeRoles(team, ({ roles, usual }) => [
      ...roles.filter((other) => other.name !== name),
      templateAgentSchema.parse({ ...usual, name, type: role, role: file?.name, task, max: 1 }),
    ]);
    if (!hasRole(team, role))
      await team.addMember(newMember({ name, user: rosters.lookUp(team)?.user, agentType: role }));
  }

  const checkName = (team: Team, name: string): void =>
    checkNameIsFree(team.config.members, { name, user: rosters.lookUp(team)?.user ?? team.leader.user });

  approvals.define('hire', {
    answerers: () => [],
    checkApproval: (team, { agent }) => checkName(team, agent),
    async carryOut(team, { state, note, detail, requestedBy }): Promise<void> {
      const { role, instructions } = hireDetail.parse(detail);
      const isUnasked = requestedBy === SUPERVISOR;
      if (state === 'approved') await hire(team, role, [instructions, note].filter(Boolean).join('\n\n'));
      if (state === 'approved' && isUnasked) return;
      const outcome =
        state === 'approved'
          ? 'Tasks with that role will start it.'
          : `Its tasks go to ${team.leader.name}, to do or to pass on with "clawteam task update ${team.name} <id> --owner <name>".`;
      const content = `Hiring for the role ${role} was ${state}. ${outcome} ${note ?? ''}`.trim();
      await mail.notify(team, isUnasked ? team.leader.name : requestedBy, content);
    },
  });

  /** Or it would wait for ever, with nothing in the queue. */
  async function giveToLeader(team: Team, task: Task): Promise<void> {
    const { name: owner } = team.leader;
    if (declines.of(team)(task, owner) || !team.live.view.tasks.has(task.id)) return;
    await tasks.change(team, task.id, (current) =>
      current.owner || current.role !== task.role ? current : { ...current, owner },
    );
  }

  async function askForMissingRoles(team: Team): Promise<undefined> {
    const waiting = new Map<string, Task[]>();
    for (const task of tasks.active(team)) {
      const role = task.role?.toLowerCase();
      if (!role || role === PERSON || task.owner) continue;
      if (!waiting.get(role)?.push(task)) waiting.set(role, [task]);
    }
    const wanted = new Set<string>();
    for (const [role, all] of waiting) {
      const [first] = all;
      if (!first || hasRole(team, role)) continue;
      const summary = `${labelOf(first)} (${first.subject}) is for the role ${role}, which the team lacks.`;
      const request = requestFor(role, SUPERVISOR, summary);
      wanted.add(request.id);
      const state = approvals.lookUp(team, request.id)?.state;
      if (state === 'rejected') for (const task of all) await giveToLeader(team, task);
      else if (state !== 'pending') await approvals.reopen(team, request);
    }
    for (const { id, kind, state, requestedBy } of team.live.view.approvals.values()) {
      const isOurs = kind === 'hire' && state === 'pending' && requestedBy === SUPERVISOR;
      if (isOurs && !wanted.has(id)) await approvals.close(team, id, { state: 'withdrawn' });
    }
  }

  // In any other team a task may wait for an agent that the person is yet to start.
  const hires = ({ live: { view }, settings }: Team): boolean =>
    view.agents.size > 0 && view.roster.size + view.kickoff.size + settings.stages.length > 0;
  keepChecking(teams, 'hiring', hires, askForMissingRoles);

  return async ({ team: teamName, role, instructions }, { caller }) => {
    const team = teams.find(teamName);
    if (hasRole(team, role)) throw new Failure('conflict', `The team has the role ${role} already.`);
    checkName(team, nameFor(role));
    if (!caller.agentOf) {
      await hire(team, role, instructions);
      return { status: 'hired', role };
    }
    const summary = `${caller.name} asks for the role ${role}, which the team lacks.`;
    const { state } = await approvals.reopen(team, requestFor(role, caller.name, summary, instructions));
    if (state === 'rejected') throw new Failure('conflict', `The person has declined to hire for the role ${role}.`);
    return { status: 'pending', role };
  };
}

/** A role is free text, and its agent's name becomes a folder and a branch. */
function nameFor(role: string): string {
  const words = role.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return (
    words.join('-').slice(0, 60) || `role-${createHash('sha256').update(role.toLowerCase()).digest('hex').slice(0, 6)}`
  );
}

function requestFor(role: string, requestedBy: string, summary: string, instructions = ''): Approval {
  const agent = nameFor(role);
  return {
    ...{ id: `hire-${agent}`, kind: 'hire', agent, requestedBy, summary },
    body: instructions && `Its instructions:\n\n${codeBlock(instructions)}`,
    detail: { role, instructions },
    createdAt: timestamp(),
    state: 'pending',
  };
}
