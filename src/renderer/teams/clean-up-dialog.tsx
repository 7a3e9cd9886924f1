import type { ReactNode } from 'react';
import { plural } from '../../core/text';
import { KEPT_FOR_DAYS } from '../../core/workspaces/removed';
import { call } from '../connection';
import { FormDialog } from '../ui/dialog';
import { useQuery } from '../ui/use-query';

/** For a whole team, or for one agent's worktree. */
export function CleanUpDialog({ team, agent }: { team: string; agent?: string }): ReactNode {
  const { value: unlanded } = useQuery('land.preview', agent ? undefined : { team });
  return (
    <FormDialog
      title={agent ? `Remove the worktree of ${agent}?` : `Clean up ${team}?`}
      className="w-120"
      submitLabel={agent ? 'Remove' : 'Clean up'}
      isDestructive
      onSubmit={() => (agent ? call('workspace.cleanup', { team, agent }) : call('team.cleanup', { team }))}
    >
      <p>
        {agent
          ? 'This stops the agent and removes its worktree.'
          : "This stops the team's agents and removes its tasks, mail, plans and worktrees."}
      </p>
      {unlanded && unlanded.files.length > 0 && (
        <p className="font-medium">
          Its changes to {plural(unlanded.files.length, 'file')} have not landed on {unlanded.base}.
        </p>
      )}
      <p className="text-muted">For {KEPT_FOR_DAYS} days, Recently removed brings it all back, uncommitted work too.</p>
    </FormDialog>
  );
}
