import { appendFile, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { describeExit } from '../../core/agents/agent';
import { Signal } from '../../core/signal';
import type { Task } from '../../core/tasks/task';
import { PERSON } from '../../core/teams/team';
import type { ProcessExit } from '../../core/terminals/terminal';
import type { Features } from '../features';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';

export type AbandonedTask = Pick<Task, 'id' | 'subject'>;

/** How far a departure has come, for when a full disk cuts it short and it is tried again. */
interface Progress {
  released: AbandonedTask[];
  isAnnounced?: boolean;
}

/** What follows when an agent is gone: its tasks are released, and the leader hears of it. Its mail is kept. */
export class Departures {
  readonly departed = new Signal<
    [team: Team, agent: string, exit: ProcessExit & { crashed: boolean }, tasks: AbandonedTask[]]
  >();
  readonly abandoned = new Signal<[team: Team, agent: string, tasks: AbandonedTask[]]>();

  constructor(private readonly needs: Pick<Features, 'agents' | 'tasks' | 'mail' | 'registry'>) {
    const underWay = new Map<string, Progress>();
    needs.agents.exiting.add(async (team, { name, terminalId, wasStopped, pause, resumesAt }, exit) => {
      if (pause?.keepsTasks) return;
      const how = wasStopped ? 'was stopped' : `${describeExit(exit)}${resumesAt ? ' and will be restarted' : ''}`;
      const crashed = !wasStopped && exit.exitCode !== 0;
      await this.record(team, name, how, { ...exit, crashed }, underWay.getOrInsert(terminalId, { released: [] }));
      underWay.delete(terminalId);
    });
  }

  /** `how` completes a sentence that starts with the agent's name. */
  async record(
    team: Team,
    agent: string,
    how: string,
    exit: ProcessExit & { crashed: boolean },
    progress: Progress = { released: [] },
  ): Promise<AbandonedTask[]> {
    const { released } = progress;
    released.push(...(await this.#release(team, agent)));
    if (!progress.isAnnounced) {
      await appendToJournal(team, agent, exit, released);
      progress.isAnnounced = true;
      this.departed.emit(team, agent, exit, released);
      if (released.length > 0) this.abandoned.emit(team, agent, released);
    }
    if (released.length > 0 || exit.crashed) {
      const list = released.map(({ id, subject }) => `${id} (${subject})`).join(', ');
      const content = `${agent} ${how}.${list && ` Its unfinished work is pending again: ${list}.`}`;
      const { name: leader } = team.leader;
      await this.needs.mail.send(team, {
        type: 'message',
        from: agent,
        to: leader === agent ? PERSON : leader,
        content,
      });
    }
    return released;
  }

  /** For agents that something else started, whose end nobody reports. */
  async releaseDead(team: Team): Promise<void> {
    const { registry, agents } = this.needs;
    for (const agent of registry.entries(team).keys()) {
      if (agents.lookUpRun(team, agent) || !registry.isDead(team, agent)) continue;
      const released = await this.#release(team, agent);
      if (released.length > 0) this.abandoned.emit(team, agent, released);
    }
  }

  async #release(team: Team, agent: string): Promise<AbandonedTask[]> {
    return (await this.needs.tasks.releaseHeldBy(team, agent)).map(({ id, subject }) => ({ id, subject }));
  }
}

async function appendToJournal(
  team: Team,
  agent: string,
  { exitCode }: ProcessExit,
  released: AbandonedTask[],
): Promise<void> {
  const file = team.path('harness', 'exit-journal.jsonl');
  const line = {
    agent_name: agent,
    exit_code: exitCode ?? null,
    abandoned_tasks: released.map(({ id }) => id),
    timestamp: timestamp(),
  };
  await mkdir(dirname(file), { recursive: true });
  await appendFile(file, `${JSON.stringify(line)}\n`);
}
