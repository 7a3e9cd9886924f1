import { type Message, mailKey, messageText } from '../../core/mail/message';
import type { WaitEvent, WaitResult } from '../../core/tasks/commands';
import { countTasks } from '../../core/tasks/task';
import type { Departures } from '../agents/departures';
import type { Handler } from '../handler';
import { actingName } from '../identity/caller';
import type { Mail } from '../mail/mail';
import type { Teams } from '../teams/teams';
import type { Tasks } from './tasks';

/** Nothing tells us when an agent that something else started dies, so a waiter looks this often. */
const FOREIGN_AGENT_CHECK_MS = 2000;
/** A receipt names all that has been handed over and not yet removed, so this bounds its size. */
const MAIL_BATCH = 100;

export function waitHandler(teams: Teams, tasks: Tasks, mail: Mail, departures: Departures): Handler<'task.wait'> {
  return async (input, { caller, signal, emit }) => {
    const team = teams.find(input.team);
    const reader = caller.agentOf ? actingName(caller, input.agent) : (input.agent ?? team.leader.name);
    const inbox = mail.inboxFor(team, reader, caller.user);
    const startedAt = performance.now();
    const deaths: WaitEvent[] = [];
    let messagesReceived = 0;
    let reportedProgress = '';

    async function hand(messages: Message[]): Promise<void> {
      let printed: string[] = [];
      for (const message of messages) {
        const { from, timestamp } = message;
        printed = [...printed, mailKey(message)];
        const receipt = { team: team.name, agent: reader, printed };
        await emit({ event: 'message', from, content: messageText(message), timestamp, receipt });
      }
      messagesReceived += messages.length;
    }

    async function report(): Promise<true | undefined> {
      while (await mail.take(team, inbox, MAIL_BATCH, hand));
      for (const death of deaths.splice(0)) await emit(death);
      const counts = countTasks(tasks.all(team));
      const progress = `${counts.completed}/${counts.total}`;
      if (progress !== reportedProgress) await emit({ event: 'progress', ...counts });
      reportedProgress = progress;
      if (counts.completed < counts.total) return undefined;
      tasks.checkAllReadable(team);
      return true;
    }

    const unsubscribe = departures.abandoned.on((where, agent, abandoned) => {
      if (where !== team) return;
      deaths.push({ event: 'agent_dead', agent, abandoned_tasks: abandoned });
      team.changed.emit();
    });
    const check = setInterval(() => team.inBackground(() => departures.releaseDead(team)), FOREIGN_AGENT_CHECK_MS);
    try {
      await departures.releaseDead(team);
      const isComplete = await team.until({ signal, timeoutSeconds: input.timeoutSeconds || undefined }, report);
      const all = tasks.all(team);
      const unfinished: WaitResult['status'] = signal.aborted ? 'interrupted' : 'timeout';
      return {
        event: 'result',
        status: isComplete ? 'completed' : unfinished,
        elapsed: Math.round((performance.now() - startedAt) / 100) / 10,
        ...countTasks(all),
        messages_received: messagesReceived,
        task_details: all.map(({ id, subject, status, owner }) => ({ id, subject, status, owner })),
      };
    } finally {
      clearInterval(check);
      unsubscribe();
    }
  };
}
