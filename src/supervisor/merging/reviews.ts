import type { Approval } from '../../core/approvals/approval';
import { longId } from '../../core/ids';
import { reviewerOf, type TaskWithWork } from '../../core/merging/queue-order';
import { isHandedIn, MAX_FAILURES, reviewDetail, type Work } from '../../core/merging/work';
import { MAX_RETURNS } from '../../core/routing/decide';
import { release } from '../../core/tasks/rules';
import { labelOf } from '../../core/tasks/task';
import { findMember } from '../../core/teams/team';
import { codeBlock } from '../../core/text';
import type { Answered } from '../approvals/approvals';
import type { Features } from '../features';
import { timestamp } from '../store/clock';
import type { Tasks } from '../tasks/tasks';
import type { Team } from '../teams/team';
import type { Setback } from './gates';

interface SendBackOptions {
  advice?: string;
  /** The agent hears of it another way, so it needs no mail. */
  isTold?: boolean;
  /** The person could take the work all the same, as they cannot with a conflict. */
  canBeAccepted?: boolean;
}

/** Changes a task's work, unless the task has been withdrawn or handed in anew. Says whether it did. */
export async function amendWork(
  tasks: Tasks,
  team: Team,
  { id, work }: TaskWithWork,
  fields: Partial<Work>,
): Promise<boolean> {
  let isCurrent = false;
  if (!team.live.view.tasks.has(id)) return false;
  await tasks.change(team, id, (task) => {
    isCurrent = isHandedIn(task) && task.work?.commit === work.commit;
    return isCurrent && task.work ? { ...task, work: { ...task.work, ...fields } } : task;
  });
  return isCurrent;
}

function timesRejected({ live }: Team, { id }: TaskWithWork, reviewer: string): number {
  return [...live.view.approvals.values()].filter(
    ({ kind, state, answeredBy, detail }) =>
      kind === 'review' && state === 'rejected' && answeredBy === reviewer && detail.taskId === id,
  ).length;
}

/** Where work waits for someone's word, and how it goes back to its agent. */
export class Reviews {
  constructor(private readonly needs: Pick<Features, 'teams' | 'tasks' | 'mail' | 'approvals' | 'alerts' | 'agents'>) {
    const { teams, tasks, approvals } = needs;
    approvals.define('review', {
      delegate: (approval) => reviewDetail.parse(approval.detail).reviewer,
      answerers: () => [],
      carryOut: (team, approval) => this.#onAnswer(team, approval),
    });
    tasks.edited.on((team, task, previous) => {
      const request = previous?.work?.request;
      if (request && request !== task?.work?.request)
        team.react(() => approvals.close(team, request, { state: 'withdrawn' }));
    });
    // Killed between noting a request on the task and queueing it.
    teams.recovery.add(async (team) => {
      for (const task of tasks.all(team)) {
        const isLost = task.work?.request && !approvals.lookUp(team, task.work.request);
        if (isLost) await amendWork(tasks, team, task as TaskWithWork, { stage: 'queued', request: undefined });
      }
    });
  }

  async request(team: Team, task: TaskWithWork, { from, to }: { from: string; to: string }): Promise<void> {
    const named = findMember(team.config, reviewerOf(task, team.settings))?.name;
    const isDeadlock = named !== undefined && timesRejected(team, task, named) >= MAX_RETURNS;
    // Nobody reviews their own work.
    const reviewer = named === task.work.agent || isDeadlock ? undefined : named;
    const why = isDeadlock && `${named} has sent it back ${MAX_RETURNS} times, so you decide.`;
    const id = await this.#ask(team, task, 'review', {
      summary: task.subject,
      body: [why, task.description, task.handoff?.step.note].filter(Boolean).join('\n\n'),
      detail: { taskId: task.id, reviewer },
    });
    if (!id || !reviewer) return;
    const lines = [
      `Review task ${labelOf(task)} by ${task.work.agent}: ${task.subject}`,
      `See the change with: git diff ${from} ${to}`,
      `Then run: clawteam approval answer ${team.name} ${id} --approve, or --reject --note "<what to change>"`,
    ];
    await this.needs.mail.notify(team, reviewer, lines.join('\n'));
  }

  async sendBack(team: Team, task: TaskWithWork, { reason, log }: Setback, options: SendBackOptions): Promise<void> {
    const { agents, alerts } = this.needs;
    const { agent } = task.work;
    const failures = task.work.failures + 1;
    const isLastTry = failures >= MAX_FAILURES;
    const summary = `"${task.subject}" has come back ${failures} times. ${reason}.`;
    if (isLastTry && options.canBeAccepted) {
      await this.#ask(
        team,
        task,
        'escalated',
        { summary, body: codeBlock(log ?? ''), detail: { taskId: task.id } },
        reason,
      );
      return;
    }
    // Before the mail, which would wake the agent for another try.
    if (isLastTry)
      await alerts.raise(team, {
        agents: [agent],
        summary,
        pause: agents.lookUpRun(team, agent) && 'Its work keeps coming back',
      });
    const content = [`${reason}. ${options.advice ?? 'Fix it, and complete the task again.'}`, log && codeBlock(log)]
      .filter(Boolean)
      .join('\n\n');
    await this.#return(
      team,
      task,
      { reason, failures: isLastTry ? 0 : failures, setbacks: [...(task.work.setbacks ?? []), reason] },
      options.isTold ? undefined : content,
    );
  }

  async #ask(
    team: Team,
    task: TaskWithWork,
    stage: 'review' | 'escalated',
    about: Pick<Approval, 'summary' | 'body' | 'detail'>,
    reason?: string,
  ): Promise<string | undefined> {
    const id = longId();
    if (!(await amendWork(this.needs.tasks, team, task, { stage, request: id, reason }))) return undefined;
    const { agent } = task.work;
    await this.needs.approvals.open(team, {
      id,
      kind: 'review',
      agent,
      requestedBy: agent,
      ...about,
      createdAt: timestamp(),
      state: 'pending',
    });
    return id;
  }

  async #onAnswer(team: Team, { id, state, note, answeredBy, detail }: Answered): Promise<void> {
    const task = this.needs.tasks.lookUp(team, reviewDetail.parse(detail).taskId) as TaskWithWork | undefined;
    if (task?.work?.request !== id) return;
    if (state === 'approved') {
      const skipsGates = task.work.stage === 'escalated' || task.work.skipsGates;
      await amendWork(this.needs.tasks, team, task, {
        stage: 'queued',
        request: undefined,
        reason: undefined,
        isReviewed: true,
        reviewedBy: answeredBy,
        skipsGates,
      });
      if (note) await this.needs.tasks.comment(team, task.id, answeredBy, note);
      return;
    }
    const reason = `${answeredBy} asked for changes`;
    const content = [`${reason}. Make them, and complete the task again.`, task.work.reason, note]
      .filter(Boolean)
      .join('\n\n');
    await this.#return(team, task, { reason, failures: 0 }, content);
  }

  async #return(team: Team, task: TaskWithWork, fields: Partial<Work>, content: string | undefined): Promise<void> {
    const { tasks, mail, agents } = this.needs;
    const { agent } = task.work;
    if (!(await amendWork(tasks, team, task, { ...fields, stage: 'returned', request: undefined }))) return;
    // Its exit did not release the task, because the task was not in its hands then.
    if (content && agents.lookUpRun(team, agent)?.exit) await tasks.change(team, task.id, release);
    if (content) await mail.notify(team, agent, `Task ${labelOf(task)} (${task.subject}) is not completed. ${content}`);
  }
}
