import type { ReactNode } from 'react';
import { describeStep } from '../../core/routing/stage';
import type { Task } from '../../core/tasks/task';
import { displayName } from '../agents/avatar';
import { moveToStage, useStages } from '../routing/stages';
import { Select } from '../ui/inputs';
import { ListHeading } from '../ui/list';
import { Timestamp } from '../ui/timestamp';
import { Setting } from './panel';

export function StageSetting({ task }: { task: Task }): ReactNode {
  const stages = useStages();
  if (stages.length === 0 || task.status === 'completed') return null;
  return (
    <Setting label="Stage">
      {(id) => (
        <Select id={id} isQuiet value={task.stage ?? ''} onChange={(event) => moveToStage([task], event.target.value)}>
          {[...new Set([...stages.map(({ name }) => name), task.stage ?? ''])].map((name) => (
            <option key={name} value={name}>
              {name || 'None'}
            </option>
          ))}
        </Select>
      )}
    </Setting>
  );
}

/** Whose hands a task has been through. */
export function Route({ task }: { task: Task }): ReactNode {
  const { steps = [] } = task;
  if (steps.length === 0) return null;
  return (
    <section aria-label="Route">
      <ListHeading>Route</ListHeading>
      <ol className="space-y-2.5 px-2">
        {steps.map((step, index) => (
          <li key={index} className="flex flex-col">
            <span className="written text-muted">
              <span className="font-medium text-ink">{displayName(step.by)}</span> {describeStep(step)}
              {step.note && `: ${step.note}`}
            </span>
            {step.overruled && <span className="written text-sm text-faint">{step.overruled}</span>}
            <Timestamp value={step.at} />
          </li>
        ))}
      </ol>
    </section>
  );
}
