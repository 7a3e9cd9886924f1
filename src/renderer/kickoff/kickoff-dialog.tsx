import { type ReactNode, useState } from 'react';
import { call } from '../connection';
import { infoOf, useTeamView } from '../state/team-view';
import { FormDialog } from '../ui/dialog';
import { Field, TextArea } from '../ui/inputs';

export function KickoffDialog({ team }: { team: string }): ReactNode {
  const [goal, setGoal] = useState(useTeamView((view) => infoOf(view)?.goal ?? ''));
  return (
    <FormDialog
      title="Plan a goal"
      className="w-130"
      submitLabel="Begin the kickoff"
      canSubmit={goal.trim() !== ''}
      onSubmit={() => call('kickoff.start', { team, goal })}
    >
      <Field label="Goal" hint="Each role assesses it, and the leader proposes tasks for you to edit and approve.">
        {(id) => (
          <TextArea
            id={id}
            data-autofocus
            value={goal}
            onChange={(event) => setGoal(event.target.value)}
            className="max-h-60 min-h-20"
          />
        )}
      </Field>
    </FormDialog>
  );
}
