import { type Approval, waitingTerminal } from '../../core/approvals/approval';
import { questionDetail } from '../../core/approvals/details';
import { Failure } from '../../core/failure';
import { longId } from '../../core/ids';
import { awaitAnswer, takeAnswer } from '../../core/tasks/rules';
import { isInHand } from '../../core/tasks/task';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';

type Needs = Pick<Features, 'teams' | 'tasks' | 'mail' | 'approvals'>;

/** Questions for the person. The asker's task is blocked until the answer, which arrives as mail. */
export function questions({ teams, tasks, mail, approvals }: Needs): GroupHandlers<'question'> {
  approvals.define('question', {
    answerers: () => [],
    checkApproval(_team, question): void {
      if (answersTo(question).length === 0)
        throw new Failure('invalid', 'A question needs an answer: give it as the note.');
    },
    async carryOut(team, question): Promise<void> {
      if (waitingTerminal(question)) return;
      const { id, agent, summary, state, note, answeredBy, answeredAt } = question;
      const { taskId } = questionDetail.parse(question.detail);
      const answer =
        state === 'approved' ? answersTo(question).join('\n') : `No answer; use your own judgement. ${note ?? ''}`;
      if (taskId && tasks.lookUp(team, taskId)) await tasks.change(team, taskId, (task) => takeAnswer(task, id));
      const content = `You asked: ${summary}\n${answer.trim()}`;
      const reply = {
        type: 'message',
        from: answeredBy,
        to: agent,
        requestId: id,
        timestamp: answeredAt,
        content,
      } as const;
      await mail.post(team, reply, mail.lookUpInbox(team, agent));
    },
  });

  // The task was deleted, or forced on without the answer.
  tasks.edited.on((team, task, previous) => {
    const id = previous?.question;
    if (id && id !== task?.question) team.react(() => approvals.close(team, id, { state: 'withdrawn' }));
  });

  function taskAtHand(team: Team, agent: string): string | undefined {
    const held = tasks.all(team).filter((task) => isInHand(task) && task.lockedBy === agent);
    return held.length === 1 ? held[0]?.id : undefined;
  }

  return {
    'question.ask': async ({ team: name, question, options, task }, { caller }) => {
      const team = teams.find(name);
      const id = longId();
      const taskId = task ? tasks.idOf(team, task) : taskAtHand(team, caller.name);
      // Tried first without being written, so that a refusal leaves no question behind.
      if (taskId) awaitAnswer(tasks.get(team, taskId), id, caller.name);
      await approvals.open(team, {
        id,
        kind: 'question',
        agent: caller.name,
        requestedBy: caller.name,
        summary: question,
        body: '',
        detail: { questions: [{ text: question, options }], taskId },
        createdAt: timestamp(),
        state: 'pending',
      });
      if (taskId) await tasks.change(team, taskId, (current) => awaitAnswer(current, id, caller.name));
      return { status: 'asked', requestId: id, taskId };
    },
  };
}

function answersTo({ detail, note }: Approval): string[] {
  return [...(questionDetail.parse(detail).answers ?? []), note ?? ''].filter((answer) => answer.trim() !== '');
}
