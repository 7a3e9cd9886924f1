import { FileDiff, GitMerge, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../core/text';
import { useLandingPreview } from '../merging/use-landing-preview';
import { openDialog } from '../state/dialogs';
import { clearSelection, openTab, useTeamName } from '../state/navigation';
import { Button } from '../ui/button';

function showTeamChanges(): void {
  clearSelection();
  openTab('changes');
}

/** What is left for the person once every task is done: to land the work, and then to clean up. */
export function NextStep(): ReactNode {
  const team = useTeamName();
  const { value: preview } = useLandingPreview(team);
  if (!preview) return null;
  const { base, files } = preview;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p className="mr-auto text-muted">
        {files.length > 0
          ? `The work is not on ${base} yet. It changes ${plural(files.length, 'file')}.`
          : `${base} has all of the team's work.`}
      </p>
      {files.length > 0 ? (
        <>
          <Button icon={FileDiff} onClick={showTeamChanges}>
            See the changes
          </Button>
          <Button variant="primary" icon={GitMerge} onClick={() => openDialog({ name: 'land', team })}>
            Land it…
          </Button>
        </>
      ) : (
        <Button icon={Trash2} onClick={() => openDialog({ name: 'clean-up', team })}>
          Clean up team…
        </Button>
      )}
    </div>
  );
}
