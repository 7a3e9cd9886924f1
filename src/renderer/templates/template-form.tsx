import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOnDemand } from '../../core/staffing/roster';
import { DEFAULT_SETTINGS } from '../../core/teams/settings';
import type { Template, TemplateAgent } from '../../core/templates/template';
import { RoleField } from '../roles/role-field';
import { StageFields } from '../routing/stage-fields';
import { LimitFields } from '../staffing/limit-fields';
import { RolePlacement } from '../teams/placement-fields';
import { SettingField } from '../teams/setting-field';
import { Button, IconButton } from '../ui/button';
import { TextArea } from '../ui/inputs';
import { TextField } from '../ui/text-field';
import { Tick } from '../ui/tick';
import { withAgent, withNewAgent, withNewTask, withoutAgent } from './changes';
import { CARD, TaskFields } from './task-fields';

const FIXED = { min: undefined, max: undefined, idle: undefined, gpu: undefined, from: undefined };

interface FormProps {
  template: Template;
  onChange(template: Template): void;
}

/** The roster, the process and the tasks. What it has no field for is kept, and is edited as TOML. */
export function TemplateForm(form: FormProps): ReactNode {
  const { template, onChange } = form;
  const { leader, agents, tasks, stages = [] } = template;
  const change = (changes: Partial<Template>): void => onChange({ ...template, ...changes });
  const namesOf = (all: { name: string }[]): string[] => all.map(({ name }) => name);
  return (
    <>
      <TextField label="Description" value={template.description} onChange={(description) => change({ description })} />
      <section className="space-y-2">
        <h2 className="font-semibold">Agents</h2>
        {[leader, ...agents].map((agent, index) => (
          <AgentFields key={index} {...{ agent, index }} {...form} />
        ))}
        <Button icon={Plus} onClick={() => onChange(withNewAgent(template))}>
          Add an agent
        </Button>
      </section>
      <section className="space-y-3">
        <h2 className="font-semibold">Process</h2>
        <div className="grid grid-cols-2 gap-x-8 gap-y-3">
          {(['kickoff', 'task_keys'] as const).map((name) => (
            <SettingField
              key={name}
              name={name}
              agents={[]}
              draft={Boolean(template[name])}
              onChange={(isOn) => change({ [name]: isOn || undefined })}
            />
          ))}
          {(['second_opinion', 'metric'] as const).map((name) => (
            <SettingField
              key={name}
              name={name}
              agents={[]}
              draft={template[name] ?? ''}
              onChange={(text) => change({ [name]: text || undefined })}
            />
          ))}
          {template.metric && (
            <SettingField
              name="metric_goal"
              agents={[]}
              draft={template.metric_goal ?? DEFAULT_SETTINGS.metric_goal}
              onChange={(goal) => change({ metric_goal: goal === 'higher' ? goal : 'lower' })}
            />
          )}
          {agents.some(({ gpu }) => gpu) && (
            <SettingField
              name="gpus"
              agents={[]}
              draft={(template.gpus ?? DEFAULT_SETTINGS.gpus).join('\n')}
              onChange={(ids) => change({ gpus: String(ids).split('\n') })}
            />
          )}
        </div>
        <StageFields stages={stages} onChange={(changed) => change({ stages: changed })} />
      </section>
      <section className="space-y-2">
        <h2 className="font-semibold">Tasks</h2>
        {tasks.map((_task, index) => (
          <TaskFields
            key={index}
            {...{ tasks, index }}
            owners={namesOf([leader, ...agents])}
            stages={namesOf(stages)}
            onChange={(changed) => change({ tasks: changed })}
          />
        ))}
        <Button icon={Plus} onClick={() => change({ tasks: withNewTask(tasks) })}>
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
    <fieldset aria-label={index === 0 ? 'Leader' : `Agent ${index}`} className={`${CARD} grid-cols-[1fr_1fr_24px]`}>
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
      <div className="col-span-2 col-start-1">
        {/* Its fields hold what was typed, so they start again when the agents move up. */}
        <RolePlacement key={template.agents.length} label="Runs on" chosen={agent} onChange={change} />
      </div>
      {index > 0 && (
        <div className="col-span-full flex flex-wrap items-end gap-x-4 *:has-[[type=number]]:w-24">
          <Tick
            label="On demand"
            isOn={isOnDemand(agent)}
            onChange={(isOn) => change(isOn ? { min: 0, max: 1 } : FIXED)}
          />
          {isOnDemand(agent) && (
            <>
              <LimitFields limits={agent} onChange={change} />
              <Tick label="A GPU for each" isOn={agent.gpu} onChange={(isOn) => change({ gpu: isOn || undefined })} />
              <Tick
                label="Start from the best result"
                isOn={agent.from === 'best'}
                onChange={(isOn) => change({ from: isOn ? 'best' : undefined })}
              />
            </>
          )}
        </div>
      )}
    </fieldset>
  );
}
