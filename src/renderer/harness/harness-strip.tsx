import { type ReactNode, useState } from 'react';
import { approvalArtifact, gateReason, type Harness, isAborted, SPEC } from '../../core/harness/harness';
import { countTasks } from '../../core/tasks/task';
import { call } from '../connection';
import { currentTeam, useTeamName } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { showFailure } from '../state/toasts';
import { PhaseStrip } from '../tasks/phase-strip';
import { Button } from '../ui/button';
import { type Action, useAction } from '../ui/use-action';

/** The phases of the team's harness run, if it has one. */
export function HarnessStrip(): ReactNode {
  const team = useTeamName();
  const harness = useTeamView((view) => view.harness.get(team));
  return harness && <Strip harness={harness} />;
}

function useStep(verb: 'approve' | 'advance' | 'abort'): Action {
  return useAction(() => call(`harness.${verb}`, { team: currentTeam() }).catch(showFailure));
}

function Strip({ harness }: { harness: Harness }): ReactNode {
  const { phases, current_phase: phase, artifacts } = harness;
  const reason = useTeamView(({ tasks }) => gateReason(harness, countTasks(tasks.values())));
  const [isAborting, setIsAborting] = useState(false);
  const [approve, advance, abort] = [useStep('approve'), useStep('advance'), useStep('abort')];
  const place = phases.indexOf(phase);
  const isOver = isAborted(harness) || place === phases.length - 1;
  const awaitsApproval = phase === 'plan' && SPEC in artifacts && !(approvalArtifact(phase) in artifacts);
  return (
    <PhaseStrip label="Harness run" phases={phases} place={place} remark={reason}>
      {!isOver && isAborting && (
        <>
          <Button variant="danger" isBusy={abort.isBusy} onClick={abort.run}>
            Abort for good
          </Button>
          <Button autoFocus variant="ghost" onClick={() => setIsAborting(false)}>
            Go on
          </Button>
        </>
      )}
      {!isOver && !isAborting && (
        <>
          {awaitsApproval && (
            <Button variant="attention" isBusy={approve.isBusy} onClick={approve.run}>
              Approve the spec
            </Button>
          )}
          <Button variant="ghost" disabled={reason !== ''} isBusy={advance.isBusy} onClick={advance.run}>
            Advance
          </Button>
          <Button variant="ghost" onClick={() => setIsAborting(true)}>
            Abort
          </Button>
        </>
      )}
    </PhaseStrip>
  );
}
