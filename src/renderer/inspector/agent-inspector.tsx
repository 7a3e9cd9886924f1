import { CircleStop, Hand, Pause, Play, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { type Agent, describeExit } from '../../core/agents/agent';
import { isPending } from '../../core/approvals/approval';
import { byPriority } from '../../core/tasks/task';
import { inboxOf } from '../../core/teams/team';
import { useWhyUnseen } from '../agents/agent-state';
import { AgentStatus } from '../agents/agent-status';
import { AgentName } from '../agents/avatar';
import { Clashes } from '../agents/clashes';
import { useAgentControl } from '../agents/use-agent-control';
import { call } from '../connection';
import { SpendingFacts } from '../costs/spending';
import { openDialog } from '../state/dialogs';
import { useTeamName } from '../state/navigation';
import { membersOf, useTeamView } from '../state/team-view';
import { Button } from '../ui/button';
import { Composer } from '../ui/composer';
import { ListHeading, ListRow } from '../ui/list';
import { WorktreeFacts } from '../workspaces/worktree-facts';
import { Fact, Panel } from './panel';
import { TaskList } from './task-list';

export function AgentInspector({ name }: { name: string }): ReactNode {
  const team = useTeamName();
  const member = useTeamView((view) => membersOf(view).find((other) => other.name === name));
  const agent = useTeamView(({ agents }) => agents.get(name));
  const spending = useTeamView(({ cost }) => cost.get(team)?.spendingByAgent[name]);
  const tasks = useTeamView(
    useShallow((view) => [...view.tasks.values()].filter(({ owner }) => owner === name).sort(byPriority)),
  );
  const whyUnseen = useWhyUnseen(name, 'Swarmdeck did not start this agent, so it cannot see or control its process.');
  if (!member) return null;

  const title = (
    <h2 className="min-w-0 font-semibold">
      <AgentName name={name} />
    </h2>
  );
  return (
    <Panel title={title}>
      <div>
        <div className="mb-3 space-y-1.5 px-2 empty:hidden">
          <AgentStatus name={name} wraps />
          <Clashes agent={name} />
        </div>
        {agent ? <Controls agent={agent} /> : <p className="px-2 text-muted">{whyUnseen}</p>}
      </div>
      <Requests name={name} />
      <div>
        <Fact label="Role">{member.agentType}</Fact>
        {agent && <ProcessFacts agent={agent} />}
        <SpendingFacts spending={spending} />
      </div>
      <WorktreeFacts agent={name} />
      <TaskList heading="Tasks" tasks={tasks} />
      <div className="mx-2">
        <Composer
          label={`Write to ${name}`}
          placeholder={`Write to ${name}`}
          sendLabel={`Send to ${name}`}
          onSend={(content) => call('mail.send', { team, to: inboxOf(member), content })}
        />
      </div>
    </Panel>
  );
}

function Controls({ agent: { name, state, pauseReason, isSettingUp } }: { agent: Agent }): ReactNode {
  const isPaused = pauseReason !== undefined;
  const hasExited = state === 'exited';
  const togglePause = useAgentControl(isPaused ? 'resume' : 'pause', name);
  const restart = useAgentControl('restart', name);
  const stop = useAgentControl('stop', name);
  return (
    <div className="flex flex-wrap gap-2 px-2 *:flex-1">
      <Button icon={isPaused ? Play : Pause} disabled={hasExited} isBusy={togglePause.isBusy} onClick={togglePause.run}>
        {isPaused ? 'Resume' : 'Pause'}
      </Button>
      <Button icon={RotateCw} isBusy={restart.isBusy} onClick={restart.run}>
        {hasExited && isSettingUp ? 'Retry' : 'Restart'}
      </Button>
      <Button icon={CircleStop} disabled={hasExited} isBusy={stop.isBusy} onClick={stop.run}>
        Stop
      </Button>
    </div>
  );
}

function Requests({ name }: { name: string }): ReactNode {
  const pending = useTeamView(
    useShallow(({ approvals }) =>
      [...approvals.values()].filter((approval) => isPending(approval) && approval.agent === name),
    ),
  );
  if (pending.length === 0) return null;
  return (
    <section>
      <ListHeading>Waiting for your answer</ListHeading>
      {pending.map(({ id, kind, summary }) => (
        <ListRow key={id} onClick={() => openDialog({ name: 'needs-you', approvalId: id })}>
          <Hand className="text-attention" />
          <span className="truncate first-letter:uppercase">{`${kind}: ${summary}`}</span>
        </ListRow>
      ))}
    </section>
  );
}

function ProcessFacts({ agent }: { agent: Agent }): ReactNode {
  const hasExited = agent.state === 'exited';
  return (
    <>
      <Fact label="Runs">{agent.cli}</Fact>
      {agent.machine && <Fact label="Machine">{agent.machine}</Fact>}
      <Fact label="Process">{hasExited ? `${agent.pid} ${describeExit(agent)}` : agent.pid}</Fact>
      <Fact label={agent.machine ? 'Copy' : 'Folder'}>
        <code className="text-sm">{agent.cwd}</code>
      </Fact>
    </>
  );
}
