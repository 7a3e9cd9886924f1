import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ScheduleListing } from '../../core/schedules/schedule';
import { call } from '../connection';
import { showFailure, showToast } from '../state/toasts';
import { OwnerSelect } from '../tasks/selects';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ErrorText } from '../ui/error-text';
import { Field, Select, TextArea } from '../ui/inputs';
import { Switch } from '../ui/switch';
import { TextField } from '../ui/text-field';
import { useAction } from '../ui/use-action';
import { useQuery } from '../ui/use-query';

interface Props {
  team: string;
  onChanged(): void;
}

export function SchedulesDialog({ team }: { team: string }): ReactNode {
  const [revision, setRevision] = useState({});
  const { value: schedules, error } = useQuery('schedule.list', { team }, revision);
  const props = { team, onChanged: (): void => setRevision({}) };
  return (
    <Dialog title="Schedules" className="w-160">
      <NewSchedule {...props} error={error} />
      {schedules?.length === 0 && <p className="p-5 text-faint">This team has no schedules yet.</p>}
      <ul className="divide-y overflow-y-auto">
        {schedules?.map((schedule) => (
          <Row key={schedule.id} {...props} schedule={schedule} />
        ))}
      </ul>
    </Dialog>
  );
}

function NewSchedule({ team, error, onChanged }: Props & { error?: string }): ReactNode {
  const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const [fields, setFields] = useState({
    subject: '',
    description: '',
    cron: '0 9 * * MON-FRI',
    timezone: ownZone,
    owner: '',
  });
  const set = (changes: Partial<typeof fields>): void => setFields((current) => ({ ...current, ...changes }));
  const add = useAction(async () => {
    await call('schedule.add', { team, ...fields });
    set({ subject: '', description: '' });
    onChanged();
  });
  return (
    <form
      className="flex flex-col gap-3 border-b p-5"
      onSubmit={(event) => {
        event.preventDefault();
        add.run();
      }}
    >
      <TextField
        data-autofocus
        label="Task"
        placeholder="What should be done each time?"
        value={fields.subject}
        onChange={(subject) => set({ subject })}
      />
      <TextArea
        aria-label="Description"
        placeholder="Details, if you like"
        value={fields.description}
        onChange={({ target }) => set({ description: target.value })}
        className="max-h-32"
      />
      <div className="grid grid-cols-3 gap-3">
        <TextField label="When" className="font-mono" value={fields.cron} onChange={(cron) => set({ cron })} />
        <Field label="Time zone">
          {(id) => (
            <Select id={id} value={fields.timezone} onChange={({ target }) => set({ timezone: target.value })}>
              {[...new Set([ownZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone) => (
                <option key={zone}>{zone}</option>
              ))}
            </Select>
          )}
        </Field>
        <Field label="Owner">
          {(id) => <OwnerSelect id={id} value={fields.owner} onChange={(owner) => set({ owner })} />}
        </Field>
      </div>
      <div className="flex items-center gap-2">
        <p className="flex-1 text-sm text-faint">A cron pattern: minute, hour, day, month and weekday.</p>
        <Button type="submit" variant="primary" icon={Plus} disabled={!fields.subject.trim()} isBusy={add.isBusy}>
          Add schedule
        </Button>
      </div>
      <ErrorText>{add.error ?? error}</ErrorText>
    </form>
  );
}

function Row({ team, schedule, onChanged }: Props & { schedule: ScheduleListing }): ReactNode {
  const { id, subject, cron, timezone, owner, role, isOn, nextAt, problem } = schedule;
  const next = nextAt && `next on ${new Date(nextAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;

  async function remove(): Promise<void> {
    const removed = await call('schedule.remove', { team, id });
    const run = (): unknown => call('schedule.add', { ...removed, team }).then(onChanged, showFailure);
    showToast({ message: `The schedule "${subject}" was removed.`, isDone: true, action: { label: 'Undo', run } });
    onChanged();
  }

  return (
    <li className="flex items-center gap-2 px-5 py-2.5">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <Switch
          label={subject}
          hint={[cron, timezone, owner || role, isOn ? next : 'off'].filter(Boolean).join(' · ')}
          isOn={isOn}
          onChange={(wanted) => call('schedule.switch', { team, id, isOn: wanted }).then(onChanged, showFailure)}
        />
        <ErrorText>{problem}</ErrorText>
      </div>
      <IconButton icon={Trash2} label="Remove" onClick={() => remove().catch(showFailure)} />
    </li>
  );
}
