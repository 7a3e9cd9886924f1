import { z } from 'zod';
import { hasCode } from '../../core/failure';
import { decide } from '../../core/routing/decide';
import { moveNow, withStep } from '../../core/routing/move';
import { describeStep } from '../../core/routing/stage';
import { labelOf, type Task } from '../../core/tasks/task';
import { PERSON, SUPERVISOR } from '../../core/teams/team';
import type { Answered } from '../approvals/approvals';
import type { Features } from '../features';
import { timestamp } from '../store/clock';
import { keepChecking } from '../teams/keep-checking';
import type { Team } from '../teams/team';

/** A long backlog comes a part at a time, so that it does not bury the other requests. */
const MAX_WAITING = 20;

const detailSchema = z.object({ taskId: z.string() });

/** The same for as long as the task stays where it is. */
const requestIdOf = ({ id, steps = [] }: Task): string => `turn-${id.replace(/\W/g, '_')}-${steps.length}`;

/** A task in a stage that is the person's is a request in the queue: approval passes it on, and rejection sends it back. */
export function askForPersonsTurns({ teams, tasks, approvals }: Pick<Features, 'teams' | 'tasks' | 'approvals'>): void {
  function answered(team: Team, task: Task, { state, note, answeredBy: by, answeredAt: at }: Answered): Task {
    const circumstances = { stages: team.settings.stages, members: team.config.members, by, at };
    const proposal = { status: state === 'approved' ? 'done' : 'changes', note } as const;
    try {
      return moveNow(task, decide(task, proposal, { ...circumstances, subtasks: tasks.subtasksOf(team, task.id) }));
    } catch (error) {
      if (!hasCode(error, 'conflict', 'invalid')) throw error;
      // There is no stage to send it back to, so it is put aside.
      return withStep({ ...task, status: 'blocked' }, { stage: task.stage, by, at, note, outcome: 'shelved' });
    }
  }

  approvals.define('turn', {
    answerers: () => [],
    async carryOut(team, answer): Promise<void> {
      const { taskId } = detailSchema.parse(answer.detail);
      const change = (task: Task): Task => (requestIdOf(task) === answer.id ? answered(team, task, answer) : task);
      if (tasks.lookUp(team, taskId)) await tasks.change(team, taskId, change, answer.answeredBy);
    },
  });

  async function ask(team: Team): Promise<undefined> {
    const turns = tasks.active(team).filter(({ stage, owner }) => stage !== undefined && owner === PERSON);
    const wanted = new Map(turns.slice(0, MAX_WAITING).map((task) => [requestIdOf(task), task]));
    for (const { id, kind, state } of team.live.view.approvals.values()) {
      if (kind !== 'turn' || state !== 'pending' || wanted.delete(id)) continue;
      await approvals.close(team, id, { state: 'withdrawn' });
    }
    for (const [id, task] of wanted) {
      const step = task.steps?.at(-1);
      await approvals.reopen(team, {
        ...{ id, kind: 'turn', agent: step?.by ?? SUPERVISOR, requestedBy: SUPERVISOR, state: 'pending' },
        summary: `${labelOf(task)} is in ${task.stage}: ${task.subject}`,
        body: [task.description, step?.note && `${step.by} ${describeStep(step)}: ${step.note}`]
          .filter(Boolean)
          .join('\n\n'),
        detail: { taskId: task.id },
        createdAt: timestamp(),
      });
    }
  }

  keepChecking(teams, 'turns', (team) => team.settings.stages.length > 0, ask);
}
