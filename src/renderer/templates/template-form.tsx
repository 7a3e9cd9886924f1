import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Template, TemplateAgent, TemplateTask } from '../../core/templates/template';
import { RoleField } from '../roles/role-field';
import { Button, IconButton } from '../ui/button';
import { Select, TextArea } from '../ui/inputs';
import { TextField } from '../ui/text-field';
import { withAgent, withDependency, withNewAgent, withNewTask, withoutAgent, withoutTask } from './changes';

const CARD = 'grid min-w-0 grid-cols-[1fr_1fr_24px] items-end gap-3 rounded-lg border bg-raised p-3';

interface FormProps {
  template: Template;
  onChange(template: Template): void;
}

/** The roster and the tasks. What it has no field for is kept, and is edited as TOML. */
export function TemplateForm(form: FormProps): ReactNode {
  const { template, onChange } = form;
  return (
    <>
      <TextField
        label="Description"
        value={template.description}
        onChange={(description) => onChange({ ...template, description })}
      />
      <section className="space-y-2">
        <h2 className="font-semibold">Agents</h2>
        {[template.leader, ...template.agents].map((agent, index) => (
          <AgentFields key={index} agent={agent} index={index} {...form} />
        ))}
        <Button icon={Plus} onClick={() => onChange(withNewAgent(template))}>
          Add an agent
        </Button>
      </section>
      <section className="space-y-2">
        <h2 className="font-semibold">Tasks</h2>
        {template.tasks.map((task, index) => (
          <TaskFields key={index} task={task} index={index} {...form} />
        ))}
        <Button icon={Plus} onClick={() => onChange(withNewTask(template))}>
          Add a task
        </Button>
      </section>
    </>
  );
}

function AgentFields({
  agent,
  index,
  template,
  onChange,
}: FormProps & { agent: TemplateAgent; index: number }): ReactNode {
  const change = (changes: Partial<TemplateAgent>): void => onChange(withAgent(template, agent, changes));
  return (
    <fieldset aria-label={index === 0 ? 'Leader' : `Agent ${index}`} className={CARD}>
      <TextField
        label={index === 0 ? "Leader's name" : 'Name'}
        value={agent.name}
        onChange={(name) => change({ name })}
      />
      <RoleField value={agent} onChange={change} />
      {index > 0 && (
        <IconButton
          icon={Trash2}
          label="Remove the agent"
          onClick={() => onChange(withoutAgent(template, agent))}
          className="mb-1"
        />
      )}
      <TextArea
        aria-label="Instructions"
        placeholder="Its instructions. {goal} is filled in."
        value={agent.task}
        onChange={(event) => change({ task: event.target.value })}
        className="col-span-full max-h-40 min-h-14 text-sm"
      />
    </fieldset>
  );
}

function TaskFields({ task, index, template, onChange }: FormProps & { task: TemplateTask; index: number }): ReactNode {
  const { leader, agents, tasks } = template;
  const change = (changes: Partial<TemplateTask>): void =>
    onChange({ ...template, tasks: tasks.with(index, { ...task, ...changes }) });
  const isAwaited = ({ id }: TemplateTask): boolean => id !== undefined && task.blocked_by.includes(id);
  return (
    <fieldset aria-label={`Task ${index + 1}`} className={CARD}>
      <TextField label="Subject" value={task.subject} onChange={(subject) => change({ subject })} />
      <Select aria-label="Owner" value={task.owner} onChange={(event) => change({ owner: event.target.value })}>
        {[...new Set(['', leader.name, ...agents.map(({ name }) => name), task.owner])].map((name) => (
          <option key={name} value={name}>
            {name || 'Unassigned'}
          </option>
        ))}
      </Select>
      <IconButton
        icon={Trash2}
        label="Remove the task"
        onClick={() => onChange(withoutTask(template, task))}
        className="mb-1"
      />
      <TextArea
        aria-label="What done looks like"
        placeholder="What done looks like"
        value={task.description}
        onChange={(event) => change({ description: event.target.value })}
        className="col-span-full max-h-40"
      />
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
          onChange={(event) => onChange(withDependency(template, index, Number(event.target.value)))}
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
