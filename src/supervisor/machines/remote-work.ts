import { hasCode } from '../../core/failure';
import { isHandedIn } from '../../core/merging/work';
import type { Task } from '../../core/tasks/task';
import type { Remote } from '../agents/run';
import { until } from '../async/until';
import type { Features } from '../features';
import type { Team } from '../teams/team';
import { ignoreIfUnreachable, unreachable } from './copies';

/** How much work a machine that is destroyed can take with it. */
const WHILE_WORKING_MS = 30_000;
/** A command that an agent sent just before its link broke is waited out, and not failed. */
const JUST_BROKEN_MS = 3000;

type Needs = Pick<
  Features,
  'agents' | 'terminals' | 'tasks' | 'workspaces' | 'machines' | 'copies' | 'berths' | 'sharedCommits'
>;

/** Has whatever changes a remote agent's worktree happen on its worker, and keeps the copy here up to date. */
export function followRemoteWork(needs: Needs): void {
  const { agents, terminals, tasks, workspaces, machines, copies, berths, sharedCommits } = needs;

  /** Does it again on the next link if this one breaks, for as long as the agent has its berth. */
  async function patiently<T>(team: Team, agent: string, remote: Remote, work: () => Promise<T>): Promise<T> {
    const { terminalId, state, since } = agents.get(team, agent);
    if (state === 'unreachable' && Date.now() - Date.parse(since) > JUST_BROKEN_MS)
      throw unreachable(team, agent, remote.worker);
    for (;;) {
      const tried = machines.connection(remote.worker);
      try {
        return await work();
      } catch (error) {
        if (!hasCode(error, 'disconnected')) throw error;
      }
      const signal = AbortSignal.any([team.closing, machines.closing]);
      const isBack = await until({ signal, changes: machines.changed }, () => {
        if ((machines.connection(remote.worker) ?? tried) !== tried) return true;
        return terminals.status(terminalId) ? undefined : false;
      });
      if (!isBack) throw unreachable(team, agent, remote.worker);
    }
  }

  workspaces.elsewhere = (team, agent) => {
    const remote = berths.of(team, agent);
    if (!remote) return undefined;
    const { berth } = remote;
    const call = machines.on(remote.worker);
    return {
      commit: (message) =>
        patiently(team, agent, remote, async () => {
          const isNew = await call('berth.commit', { berth, message });
          await copies.fetch(team, agent, remote);
          return isNew;
        }),
      bringIn: () =>
        patiently(team, agent, remote, async () => {
          await sharedCommits.sendTeamBranch(team, remote);
          return call('berth.bringIn', { berth, team: team.name });
        }),
    };
  };

  const due = new Set<string>();
  const timers = new Map<string, NodeJS.Timeout>();

  function fetchSoon(team: Team, agent: string): void {
    const key = `${team.name} ${agent}`;
    if (due.has(key)) return;
    due.add(key);
    const fetch = async (): Promise<void> => {
      due.delete(key);
      const remote = berths.of(team, agent);
      if (remote) await copies.fetch(team, agent, remote).catch(ignoreIfUnreachable);
    };
    team.inBackground(() => workspaces.exclusive(team, agent, fetch));
  }

  agents.changed.on((team, { name, machine, state }, previous) => {
    if (!machine || state === previous?.state) return;
    const key = `${team.name} ${name}`;
    clearInterval(timers.get(key));
    timers.delete(key);
    if (state === 'working') timers.set(key, setInterval(() => fetchSoon(team, name), WHILE_WORKING_MS).unref());
    if (previous?.state === 'working' || previous?.state === 'unreachable') fetchSoon(team, name);
  });

  tasks.changed.on((team, task, previous) => {
    if (previous?.lockedBy && isTakenAway(task, previous)) stopIfCutOff(team, previous.lockedBy);
  });

  /** It would go on with the task, unaware. Stopped, it can complete nothing, and its late work is kept on a branch. */
  function stopIfCutOff(team: Team, agent: string): void {
    const id = agents.lookUpRun(team, agent)?.terminalId ?? '';
    if (!terminals.status(id)?.worker) return;
    // A link that has only just broken still looks whole, so it is tried.
    const probe = terminals.call('screen', { id, isVisibleOnly: true }).catch(ignoreIfUnreachable);
    team.inBackground(async () => {
      if (!(await probe) && terminals.status(id) && !machines.closing.aborted) await agents.processes.stop(team, agent);
    });
  }
}

function isTakenAway(task: Task | undefined, previous: Task): boolean {
  if (isHandedIn(previous) || task?.updatedBy === previous.lockedBy) return false;
  return task?.lockedBy !== previous.lockedBy || (task.owner !== previous.owner && task.owner !== task.lockedBy);
}
