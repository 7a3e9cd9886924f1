import { ClipboardList, CornerDownRight, ListTree, Plus, Trash2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { dependenciesOf, labelOf, type Task } from '../../core/tasks/task';
import { AgentName } from '../agents/avatar';
import { SpendingFacts } from '../costs/spending';
import { openDialog } from '../state/dialogs';
import { currentTeam } from '../state/navigation';
import { useTask, useTeamView } from '../state/team-view';
import { showFailure } from '../state/toasts';
import { moveTask, updateTask } from '../tasks/actions';
import { DependencyEditor } from '../tasks/dependency-editor';
import { OwnerSelect, PrioritySelect, StatusSelect } from '../tasks/selects';
import { TaskNotes } from '../tasks/standing';
import { IconButton } from '../ui/button';
import { EditableText } from '../ui/editable-text';
import { Menu, MenuItem } from '../ui/menu';
import { Timestamp } from '../ui/timestamp';
import { Segments } from '../ui/view-bar';
import { Comments } from './comments';
import { Fact, Panel, Setting } from './panel';
import { Route, StageSetting } from './route';
import { TaskList } from './task-list';

const TaskRecords = lazy(async () => ({ default: (await import('./task-records')).TaskRecords }));

const PARTS = ['Details', 'Plan', 'Diff', 'History'] as const;
/** It stays as the person goes from task to task. */
const usePart = create<{ part: (typeof PARTS)[number] }>(() => ({ part: 'Details' }));

export function TaskInspector({ id }: { id: string }): ReactNode {
  const task = useTask(id);
  const dependents = useTeamView(
    useShallow(({ tasks }) => [...tasks.values()].filter((other) => dependenciesOf(other).includes(id))),
  );
  const spending = useTeamView(({ cost }) => cost.get(currentTeam())?.spendingByTask[id]);
  const origin = useTask(task?.parent ?? task?.follows ?? '');
  const { part } = usePart();
  if (!task) return null;
  const change = (changes: Parameters<typeof updateTask>[1]): void => void updateTask(task, changes).catch(showFailure);

  return (
    <Panel
      title={
        <>
          <span className="written max-w-40 shrink-0 truncate font-mono text-sm text-faint" title={id}>
            {labelOf(task)}
          </span>
          {part !== 'Details' && (
            <span title={task.subject} className="truncate font-medium">
              {task.subject}
            </span>
          )}
        </>
      }
      bar={<Segments label="Show" options={PARTS} value={part} onChange={(part) => usePart.setState({ part })} />}
      instead={
        part !== 'Details' && (
          <Suspense>
            <TaskRecords task={task} part={part} />
          </Suspense>
        )
      }
      isWide={part === 'Diff'}
      actions={<Actions task={task} />}
    >
      <div>
        <EditableText
          label="Subject"
          isOneLine
          isRequired
          value={task.subject}
          onSave={(subject) => updateTask(task, { subject })}
          className="text-lg font-semibold"
        />
        <EditableText
          label="Description"
          placeholder="Add a description"
          value={task.description}
          onSave={(description) => updateTask(task, { description })}
          className="max-h-96 text-muted"
        />
        <div className="mt-2 space-y-1.5 px-1.5 empty:hidden">
          <TaskNotes task={task} />
        </div>
      </div>
      <div>
        <Setting label="Status">
          {(id) => <StatusSelect id={id} isQuiet value={task.status} onChange={(status) => moveTask(task, status)} />}
        </Setting>
        <StageSetting task={task} />
        <Setting label="Owner">
          {(id) => <OwnerSelect id={id} isQuiet value={task.owner} onChange={(owner) => change({ owner })} />}
        </Setting>
        <Setting label="Priority">
          {(id) => (
            <PrioritySelect id={id} isQuiet value={task.priority} onChange={(priority) => change({ priority })} />
          )}
        </Setting>
        <Fact label="Role">{task.role}</Fact>
        <Fact label="Held by">{task.lockedBy && <AgentName name={task.lockedBy} />}</Fact>
        <Fact label="Created">{task.createdAt && <Timestamp value={task.createdAt} />}</Fact>
        <Fact label="Started">{task.startedAt && <Timestamp value={task.startedAt} />}</Fact>
        <SpendingFacts spending={spending} />
      </div>
      <DependencyEditor
        taskId={id}
        ids={[...new Set(dependenciesOf(task))]}
        onAdd={(other) => change({ addBlockedBy: [other] })}
        onRemove={(other) => change({ removeBlockedBy: [other] })}
      />
      <TaskList heading={task.parent ? 'Part of' : 'Follows up'} tasks={origin ? [origin] : []} />
      <TaskList heading="Needed by" tasks={dependents.filter((other) => other.id !== task.parent)} />
      <Route task={task} />
      <Comments task={task} />
    </Panel>
  );
}

function Actions({ task }: { task: Task }): ReactNode {
  const team = currentTeam();
  const { id, status } = task;
  return (
    <>
      <Menu trigger={<IconButton icon={Plus} label="Add a related task" />}>
        <MenuItem
          icon={ListTree}
          disabled={status === 'completed'}
          onSelect={() => openDialog({ name: 'new-task', team, parent: id })}
        >
          Subtask…
        </MenuItem>
        <MenuItem icon={CornerDownRight} onSelect={() => openDialog({ name: 'new-task', team, follows: id })}>
          Follow-up…
        </MenuItem>
      </Menu>
      <IconButton
        icon={ClipboardList}
        label="Delivery report"
        onClick={() => openDialog({ name: 'report', team, task: id })}
      />
      <IconButton
        icon={Trash2}
        label="Delete task"
        onClick={() => openDialog({ name: 'delete-task', team, tasks: [task] })}
      />
    </>
  );
}
