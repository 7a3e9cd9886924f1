import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TemplateTask } from '../../core/templates/template';
import { PrioritySelect } from '../tasks/selects';
import { IconButton } from '../ui/button';
import { Field, Select, TextArea } from '../ui/inputs';
import { TextField } from '../ui/text-field';
import { WordField } from '../ui/word-field';
import { withDependency, withoutTask } from './changes';

export const CARD = 'grid min-w-0 items-end gap-3 rounded-lg border bg-raised p-3';

interface TaskFieldsProps {
  tasks: TemplateTask[];
  index: number;
  owners: string[];
  stages: string[];
  onChange(tasks: TemplateTask[]): void;
}

/** One task that is yet to be made, of a template or a plan. */
export function TaskFields({ tasks, index, owners, stages, onChange }: TaskFieldsProps): ReactNode {
  const task = tasks[index];
  if (!task) return null;
  const change = (changes: Partial<TemplateTask>): void => onChange(tasks.with(index, { ...task, ...changes }));
  const isAwaited = ({ id }: TemplateTask): boolean => id !== undefined && task.blocked_by.includes(id);
  return (
    <fieldset aria-label={`Task ${index + 1}`} className={`${CARD} grid-cols-[1fr_24px]`}>
      <TextField label="Subject" value={task.subject} onChange={(subject) => change({ subject })} />
      <IconButton
        icon={Trash2}
        label="Remove the task"
        onClick={() => onChange(withoutTask(tasks, task))}
        className="mb-1"
      />
      <TextArea
        aria-label="What done looks like"
        placeholder="What done looks like"
        value={task.description}
        onChange={(event) => change({ description: event.target.value })}
        className="col-span-full max-h-40"
      />
      <div className="col-span-full grid auto-cols-fr grid-flow-col gap-3">
        <WordField
          label="Owner"
          none="Unassigned"
          words={owners}
          value={task.owner}
          onChange={(owner = '') => change({ owner })}
        />
        <TextField
          label="For the role"
          placeholder="Any"
          value={task.role ?? ''}
          onChange={(role) => change({ role: role || undefined })}
        />
        {(stages.length > 0 || task.stage) && (
          <WordField
            label="Begins in"
            none="As usual"
            words={stages}
            value={task.stage}
            onChange={(stage) => change({ stage })}
          />
        )}
        <Field label="Priority">
          {(id) => <PrioritySelect id={id} value={task.priority} onChange={(priority) => change({ priority })} />}
        </Field>
      </div>
      <div className="col-span-full flex flex-wrap items-center gap-1 text-sm text-muted">
        {tasks.filter(isAwaited).map((other) => (
          <span key={other.id} className="flex max-w-72 items-center rounded-md bg-hover pl-2">
            <span className="truncate">Waits for {other.subject}</span>
            <IconButton
              icon={Trash2}
              label={`Do not wait for ${other.subject}`}
              onClick={() => change({ blocked_by: task.blocked_by.filter((id) => id !== other.id) })}
            />
          </span>
        ))}
        <Select
          isQuiet
          aria-label="Wait for"
          value=""
          onChange={(event) => onChange(withDependency(tasks, index, Number(event.target.value)))}
          className="w-28"
        >
          <option value="">Wait for…</option>
          {[...tasks.entries()]
            .filter(([, other]) => other !== task && !isAwaited(other))
            .map(([place, { subject }]) => (
              <option key={place} value={place}>
                {subject}
              </option>
            ))}
        </Select>
      </div>
    </fieldset>
  );
}
