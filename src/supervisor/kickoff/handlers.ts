import { isPending } from '../../core/approvals/approval';
import { Failure } from '../../core/failure';
import { longId } from '../../core/ids';
import {
  awaitedIn,
  isUnderWay,
  type Kickoff,
  type KickoffPlan,
  kickoffDetail,
  plannedTasksSchema,
} from '../../core/kickoff/kickoff';
import { stageNamed } from '../../core/routing/stage';
import { validate } from '../../core/schema';
import { labelOf } from '../../core/tasks/task';
import { PERSON } from '../../core/teams/team';
import type { TemplateTask } from '../../core/templates/template';
import { plural } from '../../core/text';
import type { Answered } from '../approvals/approvals';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import type { Caller } from '../identity/caller';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';
import { createTasks } from '../templates/create-tasks';

type Needs = Pick<Features, 'teams' | 'tasks' | 'mail' | 'approvals' | 'kickoffs'>;

/** The kickoff's plan is an approval, and approving it is what makes the tasks. */
export function kickoffHandlers({ teams, tasks, mail, approvals, kickoffs }: Needs): GroupHandlers<'kickoff'> {
  async function outcomeOf(team: Team, { id, state, detail }: Answered): Promise<string> {
    if (state !== 'approved')
      return `The plan was rejected. Revise it, and run "clawteam kickoff propose ${team.name}" again.`;
    const made = await createTasks(tasks, team, kickoffDetail.parse(detail).tasks, id);
    const list = made.map((task) => `${labelOf(task)}: ${task.subject}`);
    return ['The plan was approved, with any edits by the person. These tasks now exist:', ...list].join('\n');
  }

  approvals.define('kickoff', {
    answerers: () => [],
    checkApproval: (team, { detail }) => checkTasks(team, validate(plannedTasksSchema, detail.tasks)),
    async carryOut(team, answer): Promise<void> {
      const { id, agent, state, note, answeredBy: from, answeredAt } = answer;
      const content = [await outcomeOf(team, answer), note].filter(Boolean).join('\n\n');
      const kickoff = kickoffs.lookUp(team);
      if (isUnderWay(kickoff) && kickoff.request === id)
        await kickoffs.change(team, (now) => ({ ...now, state: state === 'approved' ? 'approved' : 'planning' }));
      const message = { type: 'message', from, to: agent, requestId: id, timestamp: answeredAt, content } as const;
      await mail.post(team, message, mail.lookUpInbox(team, agent));
    },
  });

  async function withdrawPlan(team: Team, { request }: Partial<Kickoff> = {}): Promise<void> {
    if (request) await approvals.close(team, request, { state: 'withdrawn' });
  }

  // Killed between a change of the kickoff and the one of the queue that goes with it.
  teams.recovery.add(async (team) => {
    const kickoff = kickoffs.lookUp(team);
    if (!kickoff) return;
    for (const { id, kind } of approvals.all(team).filter(isPending))
      if (kind === 'kickoff' && (id !== kickoff.request || !isUnderWay(kickoff)))
        await withdrawPlan(team, { request: id });
    const isLost = (approvals.lookUp(team, kickoff.request ?? '')?.state ?? 'withdrawn') === 'withdrawn';
    if (kickoff.state === 'proposed' && isLost)
      await kickoffs.change(team, (now) => ({ ...now, state: 'planning', request: undefined, briefedAt: timestamp() }));
  });

  /** One at a time, and the earlier plan is settled first, so that no two are approved. */
  async function propose(team: Team, plan: KickoffPlan, caller: Caller): Promise<Kickoff> {
    await withdrawPlan(team, kickoffs.lookUp(team));
    const id = longId();
    const kickoff = await kickoffs.change(team, (now) => {
      if (approvals.lookUp(team, now.request ?? '')?.state === 'approved')
        throw new Failure('conflict', 'The earlier plan has been approved, and its tasks are being made.');
      if (caller.agentOf && now.state === 'assessing')
        throw new Failure(
          'conflict',
          `Wait for the assessments of ${awaitedIn(now).join(', ')}. You will get them as mail.`,
        );
      return { ...now, state: 'proposed', request: id };
    });
    await approvals.open(team, {
      ...{ id, kind: 'kickoff', agent: team.leader.name, requestedBy: caller.name },
      ...{ createdAt: timestamp(), state: 'pending' },
      summary: `${plural(plan.tasks.length, 'task')} for: ${kickoff.goal}`,
      body: plan.summary,
      detail: {
        tasks: plan.tasks,
        risks: plan.risks,
        assessments: kickoff.assessments,
        stages: team.settings.stages.map((stage) => stage.name),
      },
    });
    return kickoff;
  }

  return {
    'kickoff.start': ({ team: name, goal }) => {
      const team = teams.find(name);
      return kickoffs.start(team, goal || team.goal);
    },

    'kickoff.skip': ({ team }) =>
      kickoffs.change(teams.find(team), (kickoff) =>
        kickoff.state === 'assessing' ? { ...kickoff, state: 'planning' } : kickoff,
      ),

    'kickoff.cancel': async ({ team: name }) => {
      const team = teams.find(name);
      const kickoff = await kickoffs.change(team, (now) => ({ ...now, state: 'cancelled' }));
      await withdrawPlan(team, kickoff);
      await mail.notify(team, team.leader.name, 'The person has cancelled the kickoff. Propose no plan.');
      return kickoff;
    },

    'kickoff.assess': async ({ team: name, text }, { caller }) => {
      const team = teams.find(name);
      const agent = caller.name;
      const isLate = kickoffs.lookUp(team)?.state === 'planning';
      const kickoff = await kickoffs.change(team, (now) => ({
        ...now,
        assessments: [...now.assessments.filter((other) => other.agent !== agent), { agent, text }],
      }));
      if (isLate) await mail.notify(team, team.leader.name, `A late assessment by ${agent}: ${text}`);
      return kickoff;
    },

    'kickoff.propose': ({ team: name, plan }, { caller }) => {
      const team = teams.find(name);
      const { name: leader } = team.leader;
      if (caller.agentOf && caller.name !== leader) throw new Failure('forbidden', `Only ${leader} proposes the plan.`);
      checkTasks(team, plan.tasks);
      return team.locks.run('kickoff plan', () => propose(team, plan, caller));
    },

    'kickoff.get': ({ team: name }) => {
      const team = teams.find(name);
      const kickoff = kickoffs.lookUp(team);
      if (!kickoff)
        throw new Failure(
          'not-found',
          `Team ${name} has had no kickoff. Begin one with "clawteam kickoff start ${name}".`,
        );
      const request = approvals.lookUp(team, kickoff.request ?? '');
      if (!request) return kickoff;
      const { risks, tasks } = kickoffDetail.parse(request.detail);
      return { ...kickoff, plan: { summary: request.body, risks, tasks } };
    },
  };
}

/** What would otherwise fail halfway through making them, or leave a task with nobody to do it. */
function checkTasks(team: Team, planned: TemplateTask[]): void {
  for (const { stage, owner } of planned) {
    if (stage !== undefined) stageNamed(team.settings.stages, stage);
    if (owner && owner !== PERSON) team.member(owner);
  }
}
