import { type ReactNode, useState } from 'react';
import type { Priority } from '../../core/tasks/task';
import { call } from '../connection';
import { useStages } from '../routing/stages';
import { FormDialog } from '../ui/dialog';
import { Field, TextArea, TextInput } from '../ui/inputs';
import { WordField } from '../ui/word-field';
import { DependencyEditor } from './dependency-editor';
import { OwnerSelect, PrioritySelect, RoleSelect } from './selects';

export function NewTaskDialog({
  team,
  parent,
  follows,
}: {
  team: string;
  parent?: string;
  follows?: string;
}): ReactNode {
  const [subject, setSubject] = useState('');
  const [description, setDescription] = useState('');
  const [owner, setOwner] = useState('');
  const [role, setRole] = useState('');
  const [stage, setStage] = useState<string>();
  const stages = useStages().map(({ name }) => name);
  const [priority, setPriority] = useState<Priority>('medium');
  const [blockedBy, setBlockedBy] = useState<string[]>([]);

  return (
    <FormDialog
      title={parent ? 'New subtask' : follows ? 'New follow-up' : 'New task'}
      className="w-130"
      submitLabel="Create task"
      canSubmit={subject.trim() !== ''}
      onSubmit={() =>
        call('task.create', {
          team,
          subject,
          description,
          owner,
          role: (!owner && role) || undefined,
          priority,
          blockedBy,
          stage,
          parent,
          follows,
        })
      }
    >
      <Field label="Subject">
        {(id) => (
          <TextInput id={id} data-autofocus value={subject} onChange={(event) => setSubject(event.target.value)} />
        )}
      </Field>
      <Field label="Description">
        {(id) => (
          <TextArea
            id={id}
            placeholder="What done looks like"
            value={description}
            onChange={(event) => setDescription(event.target.value)}
            className="max-h-60 min-h-20"
          />
        )}
      </Field>
      <div className="grid auto-cols-fr grid-flow-col gap-4">
        <Field label="Owner">{(id) => <OwnerSelect id={id} value={owner} onChange={setOwner} />}</Field>
        {stages.length > 0 && (
          <WordField label="Begins in" none="As usual" words={stages} value={stage} onChange={setStage} />
        )}
        {!owner && !stage && (
          <Field label="Role">{(id) => <RoleSelect id={id} value={role} onChange={setRole} />}</Field>
        )}
        <Field label="Priority">{(id) => <PrioritySelect id={id} value={priority} onChange={setPriority} />}</Field>
      </div>
      <div className="-mx-2">
        <DependencyEditor
          ids={blockedBy}
          onAdd={(id) => setBlockedBy([...blockedBy, id])}
          onRemove={(id) => setBlockedBy(blockedBy.filter((other) => other !== id))}
        />
      </div>
    </FormDialog>
  );
}
