import type { ReactNode } from 'react';
import { ImportDialog } from '../imports/import-dialog';
import { KickoffDialog } from '../kickoff/kickoff-dialog';
import { MemoryDialog } from '../memory/memory-dialog';
import { LandDialog } from '../merging/land-dialog';
import { NeedsYouDialog } from '../needs-you/needs-you-dialog';
import { Palette } from '../palette/palette';
import { ShortcutSheet } from '../palette/shortcut-sheet';
import { AddProjectDialog } from '../projects/add-project-dialog';
import { ReportDialog } from '../reports/report-dialog';
import { SchedulesDialog } from '../schedules/schedules-dialog';
import { SnapshotsDialog } from '../snapshots/snapshots-dialog';
import { StaffDialog } from '../staffing/staff-dialog';
import type { DialogRequest } from '../state/dialogs';
import { DeleteTaskDialog } from '../tasks/delete-task-dialog';
import { NewTaskDialog } from '../tasks/new-task-dialog';
import { CleanUpDialog } from '../teams/clean-up-dialog';
import { NewTeamDialog } from '../teams/new-team-dialog';
import { TeamSettingsDialog } from '../teams/team-settings-dialog';
import { AddAgentDialog } from '../templates/add-agent-dialog';
import { ArrangementDialog } from '../terminals/arrangement-dialog';
import { RemovedDialog } from '../workspaces/removed-dialog';

export function Dialogs({ dialog }: { dialog?: DialogRequest }): ReactNode {
  switch (dialog?.name) {
    case 'new-team':
      return <NewTeamDialog template={dialog.template} repo={dialog.repo} />;
    case 'team-settings':
      return <TeamSettingsDialog />;
    case 'land':
      return <LandDialog team={dialog.team} />;
    case 'clean-up':
      return <CleanUpDialog team={dialog.team} agent={dialog.agent} />;
    case 'palette':
      return <Palette />;
    case 'shortcuts':
      return <ShortcutSheet />;
    case 'arrangement':
      return <ArrangementDialog />;
    case 'removed':
      return <RemovedDialog />;
    case 'new-task':
      return <NewTaskDialog team={dialog.team} parent={dialog.parent} follows={dialog.follows} />;
    case 'delete-task':
      return <DeleteTaskDialog team={dialog.team} tasks={dialog.tasks} />;
    case 'snapshots':
      return <SnapshotsDialog team={dialog.team} />;
    case 'import':
      return <ImportDialog team={dialog.team} />;
    case 'memory':
      return <MemoryDialog team={dialog.team} />;
    case 'schedules':
      return <SchedulesDialog team={dialog.team} />;
    case 'add-project':
      return <AddProjectDialog />;
    case 'staff':
      return <StaffDialog team={dialog.team} />;
    case 'kickoff':
      return <KickoffDialog team={dialog.team} />;
    case 'report':
      return <ReportDialog team={dialog.team} task={dialog.task} />;
    case 'add-agent':
      return <AddAgentDialog team={dialog.team} />;
    case 'needs-you':
      return <NeedsYouDialog key={dialog.approvalId} approvalId={dialog.approvalId} />;
    case undefined:
      return null;
  }
}
