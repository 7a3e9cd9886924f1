import { Plus } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { kickoffDetail, plannedTasksSchema } from '../../core/kickoff/kickoff';
import { withNewTask } from '../templates/changes';
import { OrderOfWork } from '../templates/order-of-work';
import { TaskFields } from '../templates/task-fields';
import { Button } from '../ui/button';
import { ErrorText } from '../ui/error-text';
import { Fold } from '../ui/fold';
import { Markdown } from '../ui/markdown';
import { useQuery } from '../ui/use-query';
import type { FormProps } from './answer';

/** The proposed graph, which the person edits before any of its tasks exist. */
export function KickoffPlan({ team, approval, draft, onChange }: FormProps & { team: string }): ReactNode {
  const proposed = useMemo(() => kickoffDetail.parse(approval.detail), [approval.detail]);
  const { risks, assessments, stages } = proposed;
  const tasks = draft.tasks ?? proposed.tasks;
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, tasks.length - 1);
  const owners = useQuery('team.get', { team }).value?.members.map(({ name }) => name) ?? [];
  const fault = plannedTasksSchema.safeParse(tasks).error?.issues[0];

  const fields = useRef<HTMLDivElement>(null);

  function choose(place: number): void {
    setChosen(place);
    fields.current?.scrollIntoView({ block: 'nearest' });
  }

  function addTask(): void {
    onChange({ tasks: withNewTask(tasks) });
    choose(tasks.length);
  }

  return (
    <>
      {approval.body ? <Markdown>{approval.body}</Markdown> : <p className="written text-muted">{approval.summary}</p>}
      {risks.length > 0 && (
        <ul aria-label="Risks" className="space-y-1 border-l-2 border-line-strong pl-3 text-muted">
          {risks.map((risk) => (
            <li key={risk} className="written">
              <span className="font-medium text-ink">Risk:</span> {risk}
            </li>
          ))}
        </ul>
      )}
      {assessments.length > 0 && (
        <Fold title="What each role said">
          {assessments.map(({ agent, text }) => (
            <p key={agent} className="written text-muted">
              <span className="font-medium text-ink">{agent}:</span> {text}
            </p>
          ))}
        </Fold>
      )}
      <div className="flex items-center gap-2">
        <p className="flex-1 text-sm text-faint">Choose a task to edit it. None exists until you approve.</p>
        {draft.tasks && (
          <Button variant="ghost" onClick={() => onChange({})}>
            Undo my edits
          </Button>
        )}
        <Button icon={Plus} onClick={addTask}>
          Add a task
        </Button>
      </div>
      {tasks.length > 0 && <OrderOfWork tasks={tasks} chosen={index} onChoose={choose} />}
      <ErrorText>{fault?.path.at(-1) === 'subject' ? 'Every task needs a subject.' : fault?.message}</ErrorText>
      <div ref={fields} className="scroll-mb-4">
        <TaskFields {...{ tasks, index, owners, stages }} onChange={(edited) => onChange({ tasks: edited })} />
      </div>
    </>
  );
}
