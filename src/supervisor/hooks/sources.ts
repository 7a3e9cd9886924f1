import { type Agent, describeExit } from '../../core/agents/agent';
import { DEADLINE_PREFIX } from '../../core/agents/deadlines';
import type { Task } from '../../core/tasks/task';
import { findMember } from '../../core/teams/team';
import { agentBranch } from '../../core/workspaces/workspace';
import type { Features } from '../features';
import type { Change } from '../live/live-view';
import type { Team } from '../teams/team';

type Needs = Pick<
  Features,
  'hooks' | 'teams' | 'tasks' | 'mail' | 'agents' | 'departures' | 'landings' | 'commandEvents'
>;

/** Fires ClawTeam's hook events for what happens here. What ClawTeam itself changes, it fires for itself. */
export function fireHooks({ hooks, teams, tasks, mail, agents, departures, landings, commandEvents }: Needs): void {
  function onTask(team: Team, task: Task, old: Task | undefined): void {
    const { id: task_id, subject, owner, status, metadata, work } = task;
    if (!task.updatedBy || task.updatedAt === old?.updatedAt) return;
    if (old) hooks.fire('AfterTaskUpdate', team.name, { task_id, old_status: old.status, new_status: status, owner });
    else hooks.fire('BeforeTaskCreate', team.name, { subject, owner });
    if (work?.stage === 'queued' && old?.work?.stage !== 'queued') {
      hooks.fire('BeforeWorkspaceMerge', team.name, {
        agent_name: work.agent,
        branch: agentBranch(team.name, work.agent),
      });
    }
    if (status === 'completed' && old?.status !== status) {
      hooks.fire('TaskCompleted', team.name, {
        task_id,
        owner,
        duration_seconds: Number(metadata.duration_seconds ?? 0),
      });
    }
  }

  function onAgent(team: Team, agent: Agent, previous: Agent | undefined): void {
    const { name: agent_name, state, pid, backend, terminalId, isSettingUp } = agent;
    const run = agents.lookUpRun(team, agent_name);
    if (!run || isSettingUp || state === 'exited') return;
    const old = previous?.terminalId === terminalId ? previous : undefined;
    const agent_type = team.isReadable ? findMember(team.config, agent_name, run.user)?.agentType : undefined;
    if (!old)
      hooks.fire('BeforeWorkerSpawn', team.name, { agent_name, agent_type, command: run.command, veto: 'False' });
    if (pid && !old?.pid)
      hooks.fire('AfterWorkerSpawn', team.name, { agent_name, agent_id: run.agentId, backend, target: pid });
    if (state === 'idle' && old?.state === 'working') hooks.fire('AgentIdle', team.name, { agent_name });
  }

  function onOtherChange(team: Team, { collection, value, previous }: Change): void {
    if (collection === 'approvals' && value?.id.startsWith(DEADLINE_PREFIX) && !previous) {
      hooks.fire('HeartbeatTimeout', team.name, {
        agent_name: value.agent,
        last_seen: team.live.view.agents.get(value.agent)?.since,
      });
    }
    if (collection !== 'workspaces') return;
    for (const { agent_name } of previous?.workspaces ?? []) {
      const isGone = value?.workspaces.every((workspace) => workspace.agent_name !== agent_name);
      if (isGone) hooks.fire('AfterWorkspaceCleanup', team.name, { agent_name });
    }
  }

  tasks.edited.on((team, task, previous) => task && onTask(team, task, previous));
  agents.changed.on(onAgent);
  teams.recovery.add((team) => team.live.changed.on((change) => onOtherChange(team, change)));
  mail.posting.on((team, { from, to, type }) =>
    hooks.fire('BeforeInboxSend', team.name, { from_agent: from, to, msg_type: type }),
  );
  mail.taken.on((team, agent_name, count) => hooks.fire('AfterInboxReceive', team.name, { agent_name, count }));
  landings.landing.on((team, { agent, branch }) =>
    hooks.fire('BeforeWorkspaceMerge', team.name, { agent_name: agent, branch }),
  );
  departures.departed.on((team, agent_name, exit, abandoned) => {
    hooks.fire('WorkerExit', team.name, {
      agent_name,
      exit_code: exit.exitCode,
      abandoned_tasks: abandoned.map(({ id }) => id),
    });
    if (exit.crashed) hooks.fire('WorkerCrash', team.name, { agent_name, error: describeExit(exit) });
  });

  commandEvents.on('template.launch', (_input, { team, template, agents: started }) =>
    hooks.fire('TeamLaunch', team, { template, agent_count: started.length }),
  );
  commandEvents.on('team.stop', ({ team }) => hooks.fire('TeamShutdown', team));
  commandEvents.on('team.cleanup', ({ team }, { status }) => status === 'cleaned' && hooks.fire('TeamShutdown', team));
  commandEvents.on('board.attach', ({ team }) => hooks.fire('BoardAttach', team));
  commandEvents.on('lifecycle.idle', ({ team, lastTask }, { agent }) =>
    hooks.fire('AgentIdle', team, { agent_name: agent, last_task: lastTask }),
  );
  commandEvents.on('mail.send', ({ team }, _message, { env }) => {
    if (env?.CLAWTEAM_TRANSPORT === 'p2p')
      hooks.fire('TransportFallback', team, {
        transport: 'p2p',
        fallback: 'file',
        reason: 'Swarmdeck pushes mail itself, and opens no port',
      });
  });
}
