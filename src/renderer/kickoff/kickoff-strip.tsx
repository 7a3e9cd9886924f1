import type { ReactNode } from 'react';
import { awaitedIn, isUnderWay, type Kickoff } from '../../core/kickoff/kickoff';
import { call } from '../connection';
import { openDialog } from '../state/dialogs';
import { useTeamName } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { showFailure } from '../state/toasts';
import { PhaseStrip } from '../tasks/phase-strip';
import { Button } from '../ui/button';

const STATES: Kickoff['state'][] = ['assessing', 'planning', 'proposed'];
const PHASES = ['Assess', 'Plan', 'Approve'];

/** How far the team's kickoff is, while it has one under way. */
export function KickoffStrip(): ReactNode {
  const team = useTeamName();
  const kickoff = useTeamView((view) => view.kickoff.get(team));
  if (!isUnderWay(kickoff)) return null;
  const { state, request } = kickoff;
  const run = (verb: 'skip' | 'cancel'): void => void call(`kickoff.${verb}`, { team }).catch(showFailure);
  const remark =
    state === 'assessing' ? `Waiting for ${awaitedIn(kickoff).join(', ')}` : 'Tasks appear once you approve the plan';
  return (
    <PhaseStrip label="Kickoff" phases={PHASES} place={STATES.indexOf(state)} remark={remark}>
      {state === 'assessing' && (
        <Button variant="ghost" onClick={() => run('skip')}>
          Plan without them
        </Button>
      )}
      {state === 'proposed' && (
        <Button variant="attention" onClick={() => openDialog({ name: 'needs-you', approvalId: request })}>
          Review the plan
        </Button>
      )}
      <Button variant="ghost" onClick={() => run('cancel')}>
        Cancel the kickoff
      </Button>
    </PhaseStrip>
  );
}
