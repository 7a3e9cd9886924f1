import type { CommandName } from '../core/commands';
import { activityHandlers } from './activity/handlers';
import { agentHookHandlers } from './agent-hooks/handlers';
import { watchScreens } from './agent-hooks/screens';
import { agentHandlers } from './agents/handlers';
import { lifecycleHandlers } from './agents/lifecycle-handlers';
import { spawnHandler } from './agents/spawn-requests';
import { approvalHandlers } from './approvals/handlers';
import { joins } from './approvals/joins';
import { plans } from './approvals/plans';
import { questions } from './approvals/questions';
import { secondOpinions } from './approvals/second-opinions';
import { shutdowns } from './approvals/shutdowns';
import { boardHandlers } from './board/handlers';
import { changeHandlers } from './changes/handlers';
import { configHandlers } from './config/handlers';
import { contextHandlers } from './context/handlers';
import { enforceBudgets } from './costs/budget';
import { costHandlers } from './costs/handlers';
import { readMeters } from './costs/meters';
import { assignTasks } from './delivery/assign';
import { demoHandlers } from './demo/handlers';
import { doctorHandlers } from './doctor/handlers';
import type { Features } from './features';
import { fileHandlers } from './files/handlers';
import type { Handlers } from './handler';
import { harnessHandlers } from './harness/handlers';
import { hookHandlers } from './hooks/handlers';
import { fireHooks } from './hooks/sources';
import { identityHandlers } from './identity/handlers';
import { importHandlers, writeTicksBack } from './imports/handlers';
import { installationHandlers } from './installation/handlers';
import { keyHandlers } from './keys/handlers';
import { kickoffHandlers } from './kickoff/handlers';
import { liveHandlers } from './live/handlers';
import { machineHandlers } from './machines/handlers';
import { serveRemoteReviews } from './machines/remote-reviews';
import { followRemoteWork } from './machines/remote-work';
import { mailHandlers } from './mail/handlers';
import { memory } from './memory/memory';
import { mergingHandlers } from './merging/handlers';
import { startFromTeamBranch } from './merging/team-branch';
import { noteHandlers } from './notes/notes';
import { notifyHandlers } from './notifications/handlers';
import { sendNotifications } from './notifications/sources';
import { profileHandlers } from './profiles/handlers';
import { presetHandlers } from './profiles/preset-handlers';
import { projectHandlers } from './projects/handlers';
import { removalHandlers } from './removed/handlers';
import { reportHandlers } from './reports/handlers';
import { resultHandlers } from './results/handlers';
import { roleHandlers } from './roles/handlers';
import { routeHandlers } from './routing/handlers';
import { askForPersonsTurns } from './routing/persons-turn';
import { ruleHandlers } from './rules/rules';
import { scheduleHandlers } from './schedules/handlers';
import { sessionHandlers } from './sessions/handlers';
import { skillHandlers } from './skill/handlers';
import { snapshotHandlers } from './snapshots/handlers';
import { staffHandlers } from './staffing/handlers';
import { staffOnDemand } from './staffing/on-demand';
import { teamControlHandlers } from './supervision/handlers';
import { breakLoops } from './supervision/loop-breaker';
import { watchTimeLimits } from './supervision/time-limits';
import { taskHandlers } from './tasks/handlers';
import { waitHandler } from './tasks/wait';
import { teamHandlers } from './teams/handlers';
import { templateHandlers } from './templates/handlers';
import { terminalHandlers } from './terminals/handlers';
import { shellHandlers } from './terminals/shells';
import { workspaceHandlers } from './workspaces/handlers';
import { reportFailedSetUps } from './workspaces/set-up';

type FeatureCommand = Exclude<CommandName, `${'cli' | 'desktop' | 'daemon' | 'web'}.${string}`>;

/** Sets the features to work on one another, and gives a handler for each of their commands. */
export function wireFeatures(dataDir: string, features: Features): Handlers<FeatureCommand> {
  const { teams, tasks, mail, sessions, approvals, departures, delivery, launcher } = features;
  const handlers = {
    ...teamHandlers(teams),
    ...taskHandlers(teams, tasks),
    'task.wait': waitHandler(teams, tasks, mail, departures),
    ...mailHandlers(teams, mail, delivery),
    ...approvalHandlers(teams, approvals),
    ...plans(features),
    ...shutdowns(features),
    ...joins(features),
    ...questions(features),
    ...teamControlHandlers(features),
    ...agentHandlers(features),
    ...agentHookHandlers(features),
    'agent.spawn': spawnHandler(features),
    ...lifecycleHandlers(features),
    ...costHandlers(features),
    ...sessionHandlers(teams, sessions),
    ...templateHandlers(features),
    ...staffHandlers(features),
    ...routeHandlers(features),
    ...kickoffHandlers(features),
    ...resultHandlers(features),
    ...reportHandlers(features),
    'opinion.ask': secondOpinions(features),
    ...roleHandlers(teams),
    ...noteHandlers(teams),
    ...memory(features),
    ...scheduleHandlers(features),
    ...notifyHandlers(features),
    ...projectHandlers(features.projects),
    ...fileHandlers(dataDir, features),
    ...importHandlers(features),
    ...ruleHandlers(teams),
    ...demoHandlers(dataDir, launcher),
    ...workspaceHandlers(features),
    ...removalHandlers(features),
    ...contextHandlers(features),
    ...mergingHandlers(features),
    ...changeHandlers(features),
    ...activityHandlers(features),
    ...terminalHandlers(features),
    ...shellHandlers(features),
    ...snapshotHandlers(dataDir, features),
    ...hookHandlers(dataDir, features.hooks),
    ...harnessHandlers(features),
    ...boardHandlers(features),
    ...liveHandlers(teams, features.approvals, features.projects),
    ...configHandlers(dataDir, teams),
    ...identityHandlers(teams),
    ...profileHandlers(),
    ...presetHandlers(),
    ...keyHandlers(),
    ...machineHandlers(dataDir, features),
    ...doctorHandlers(dataDir, features),
    ...skillHandlers(features),
    ...installationHandlers(),
  };
  // After the plans, so that a task that may not be started moves no code.
  startFromTeamBranch(features);
  reportFailedSetUps(features);
  assignTasks(features);
  staffOnDemand(features);
  askForPersonsTurns(features);
  watchScreens(features);
  readMeters(features);
  followRemoteWork(features);
  serveRemoteReviews(features);
  enforceBudgets(features);
  breakLoops(features);
  watchTimeLimits(features);
  fireHooks(features);
  writeTicksBack(features);
  sendNotifications(features);
  return handlers;
}
