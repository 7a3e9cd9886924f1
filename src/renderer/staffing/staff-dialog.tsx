import { type ReactNode, useState } from 'react';
import type { Limits } from '../../core/staffing/roster';
import { call } from '../connection';
import { useTeamView } from '../state/team-view';
import { FormDialog } from '../ui/dialog';
import { Fold } from '../ui/fold';
import { Field, TextArea } from '../ui/inputs';
import { TextField } from '../ui/text-field';
import { useQuery } from '../ui/use-query';
import { LimitFields } from './limit-fields';

export function StaffDialog({ team }: { team: string }): ReactNode {
  const agents = useTeamView((view) => view.agents);
  const roles = useQuery('staff.list', { team }, agents).value;
  const [changes, setChanges] = useState<Record<string, Partial<Limits>>>({});
  const [hire, setHire] = useState({ role: '', instructions: '' });

  async function save(): Promise<void> {
    for (const [role, limits] of Object.entries(changes)) await call('staff.set', { team, role, ...limits });
    if (hire.role.trim()) await call('staff.hire', { team, ...hire, role: hire.role.trim() });
  }

  return (
    <FormDialog title="Agents on demand" className="w-150" submitLabel="Save" onSubmit={save}>
      <p className="text-muted">
        A role's agents start when work is ready for them, and stop once they have been idle.
      </p>
      {roles?.map(({ name, running, min, max, idle }) => (
        <fieldset
          key={name}
          aria-label={name}
          className="grid grid-cols-[2fr_1fr_1fr_1fr] items-end gap-3 not-first-of-type:[&_label]:sr-only"
        >
          <p className="flex min-w-0 flex-col">
            <span className="truncate font-medium">{name}</span>
            <span className="text-sm text-faint tabular-nums">{running.length} running</span>
          </p>
          <LimitFields
            limits={{ min, max, idle, ...changes[name] }}
            onChange={(limits) => setChanges({ ...changes, [name]: { ...changes[name], ...limits } })}
          />
        </fieldset>
      ))}
      <Fold title="Hire for another role" isOpen={roles?.length === 0}>
        <TextField
          label="Role"
          placeholder="translator"
          value={hire.role}
          onChange={(role) => setHire({ ...hire, role })}
        />
        <Field label="Instructions" hint="If a role pack has that name, these come after its own.">
          {(id) => (
            <TextArea
              id={id}
              value={hire.instructions}
              onChange={(event) => setHire({ ...hire, instructions: event.target.value })}
              className="max-h-40 min-h-14"
            />
          )}
        </Field>
      </Fold>
    </FormDialog>
  );
}
