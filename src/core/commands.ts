import { activityCommands } from './activity/commands';
import { agentHookCommands } from './agent-hooks/commands';
import { agentCommands } from './agents/commands';
import { approvalCommands } from './approvals/commands';
import { boardCommands } from './board/commands';
import { changeCommands } from './changes/commands';
import { configCommands } from './config/commands';
import { contextCommands } from './context/commands';
import { costCommands } from './costs/commands';
import { daemonCommands } from './daemon/commands';
import { doctorCommands } from './doctor/commands';
import { fileCommands } from './files/commands';
import { harnessCommands } from './harness/commands';
import { hookCommands } from './hooks/commands';
import { hostCommands } from './host/commands';
import { identityCommands } from './identity/commands';
import { importCommands } from './imports/commands';
import { installationCommands } from './installation/commands';
import { keyCommands } from './keys/commands';
import { kickoffCommands } from './kickoff/commands';
import { liveCommands } from './live/commands';
import { machineCommands } from './machines/commands';
import { mailCommands } from './mail/commands';
import { memoryCommands } from './memory/commands';
import { mergingCommands } from './merging/commands';
import { noteCommands } from './notes/commands';
import { notifyCommands } from './notifications/commands';
import { profileCommands } from './profiles/commands';
import { projectCommands } from './projects/commands';
import type { InputOf, OutputOf } from './protocol/contract';
import { reportCommands } from './reports/commands';
import { resultCommands } from './results/commands';
import { roleCommands } from './roles/commands';
import { routeCommands } from './routing/commands';
import { ruleCommands } from './rules/commands';
import { scheduleCommands } from './schedules/commands';
import { sessionCommands } from './sessions/commands';
import { skillCommands } from './skill/commands';
import { snapshotCommands } from './snapshots/commands';
import { staffCommands } from './staffing/commands';
import { taskCommands } from './tasks/commands';
import { teamCommands } from './teams/commands';
import { templateCommands } from './templates/commands';
import { webCommands } from './web/commands';
import { workspaceCommands } from './workspaces/commands';

/** Everything that the supervisor can be asked, by the window and the CLI alike. */
export const commands = {
  ...activityCommands,
  ...agentCommands,
  ...agentHookCommands,
  ...approvalCommands,
  ...boardCommands,
  ...contextCommands,
  ...changeCommands,
  ...configCommands,
  ...costCommands,
  ...daemonCommands,
  ...doctorCommands,
  ...harnessCommands,
  ...hookCommands,
  ...hostCommands,
  ...snapshotCommands,
  ...identityCommands,
  ...installationCommands,
  ...keyCommands,
  ...liveCommands,
  ...machineCommands,
  ...mailCommands,
  ...mergingCommands,
  ...profileCommands,
  ...roleCommands,
  ...noteCommands,
  ...memoryCommands,
  ...scheduleCommands,
  ...notifyCommands,
  ...projectCommands,
  ...fileCommands,
  ...importCommands,
  ...ruleCommands,
  ...sessionCommands,
  ...skillCommands,
  ...kickoffCommands,
  ...reportCommands,
  ...resultCommands,
  ...routeCommands,
  ...staffCommands,
  ...taskCommands,
  ...teamCommands,
  ...templateCommands,
  ...webCommands,
  ...workspaceCommands,
};

export type Commands = typeof commands;
export type CommandName = keyof Commands;
export type Input<Name extends CommandName> = InputOf<Commands[Name]>;
export type Output<Name extends CommandName> = OutputOf<Commands[Name]>;
