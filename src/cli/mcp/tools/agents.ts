import { z } from 'zod';
import type { MailReceipt } from '../../../core/host/commands';
import type { WaitNews } from '../../../core/tasks/commands';
import { call } from '../call-supervisor';
import { inTeam, maybeFlag, maybeText, maybeTexts, ofAgent, optional, type Tool, text, writing } from '../tool';
import { receiveMail } from './mail';

/** Clients give up on a call after a minute unless they are told otherwise. */
const DEFAULT_WAIT_SECONDS = 50;

export const agentTools: Record<string, Tool> = {
  spawn: writing(
    'Start an agent in a terminal of its own and, in a git repository, in a worktree of its own.',
    {
      ...ofAgent,
      task: maybeText.describe('What it is to do.'),
      command: maybeTexts.describe('The agent CLI and its flags. The default is ["claude"].'),
      agent_type: maybeText,
      role: maybeText.describe('A role from role_list, for its instructions, skills and model.'),
      profile: maybeText,
      repo: maybeText.describe('The repository or folder. The default is the current one.'),
      workspace: maybeFlag.describe('False lets it work in the folder itself.'),
    },
    ({ team_name: team, agent_name: name, agent_type: agentType, ...options }) =>
      call('agent.spawn', { ...options, team, name, agentType }),
  ),

  ask: writing(
    "Put a question to the person. The answer comes as mail, and the asker's task is blocked until then.",
    { ...ofAgent, question: text, options: maybeTexts, task_id: maybeText },
    ({ team_name: team, agent_name, task_id: task, ...question }) =>
      call('question.ask', { ...question, team, task }, { identity: { CLAWTEAM_AGENT_NAME: agent_name } }),
  ),

  wait: writing(
    'Block until an agent has mail or a ready task, and take that mail. Use this instead of polling.',
    {
      ...inTeam,
      agent_name: text.describe('Whose mail to wait for: your own name.'),
      for_tasks: maybeFlag.describe("Also return once all of the team's tasks are completed, and give their states."),
      timeout_seconds: optional(z.number().positive().max(86_400)).describe(`The default is ${DEFAULT_WAIT_SECONDS}.`),
    },
    async ({ team_name: team, agent_name: agent, for_tasks, timeout_seconds = DEFAULT_WAIT_SECONDS }, signal) => {
      const end = new AbortController();
      const timer = setTimeout(() => end.abort(), timeout_seconds * 1000);
      const wait = for_tasks ? waitForTasks : waitForMail;
      return wait(team, agent, AbortSignal.any([signal, end.signal])).finally(() => clearTimeout(timer));
    },
  ),
};

async function waitForMail(team: string, agent: string, signal: AbortSignal): Promise<object> {
  const messages = await receiveMail({ team, agent, wait: true }, signal);
  return { status: messages.length > 0 ? 'mail' : 'timeout', messages };
}

/** Ends at the first news, which may need an answer before the tasks can finish. */
async function waitForTasks(team: string, agent: string, signal: AbortSignal): Promise<object> {
  const messages: WaitNews[] = [];
  let lastReceipt: MailReceipt | undefined;
  const hasNews = new AbortController();
  const { status, task_details: tasks } = await call(
    'task.wait',
    { team, agent },
    {
      signal: AbortSignal.any([signal, hasNews.signal]),
      receipt: () => lastReceipt,
      onEvent({ receipt, ...news }): void {
        if (news.event === 'progress') return;
        messages.push(news);
        lastReceipt = receipt;
        hasNews.abort();
      },
    },
  );
  const unfinished = messages.length > 0 ? 'mail' : 'timeout';
  return { status: status === 'completed' ? status : unfinished, messages, tasks };
}
