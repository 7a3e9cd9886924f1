import type { Template, TemplateAgent, TemplateTask } from '../../core/templates/template';

function unused(stem: string, taken: (string | undefined)[]): string {
  let number = 1;
  while (taken.includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

export function withNewAgent(template: Template): Template {
  const name = unused(
    'agent',
    [template.leader, ...template.agents].map((agent) => agent.name),
  );
  return { ...template, agents: [...template.agents, { name, type: 'general-purpose', task: '', command: null }] };
}

/** A renamed agent keeps its tasks, and what the settings say of it. */
export function withAgent(template: Template, agent: TemplateAgent, changes: Partial<TemplateAgent>): Template {
  const { leader, agents, tasks, stages, review, require_plan } = template;
  const change = (one: TemplateAgent): TemplateAgent => (one === agent ? { ...one, ...changes } : one);
  const rename = (name: string): string => (name && name === agent.name ? (changes.name ?? name) : name);
  return {
    ...template,
    leader: change(leader),
    agents: agents.map(change),
    tasks: tasks.map((task) => ({ ...task, owner: rename(task.owner), role: task.role && rename(task.role) })),
    stages: stages?.map((stage) => ({ ...stage, role: rename(stage.role) })),
    review: review && rename(review),
    require_plan: Array.isArray(require_plan) ? require_plan.map(rename) : require_plan,
  };
}

export function withoutAgent(template: Template, agent: TemplateAgent): Template {
  return {
    ...template,
    agents: template.agents.filter((other) => other !== agent),
    tasks: template.tasks.map((task) => (task.owner === agent.name ? { ...task, owner: '' } : task)),
  };
}

export function withNewTask(tasks: TemplateTask[]): TemplateTask[] {
  return [...tasks, { subject: 'New task', description: '', owner: '', priority: 'medium', blocked_by: [] }];
}

export function withoutTask(tasks: TemplateTask[], task: TemplateTask): TemplateTask[] {
  return tasks
    .filter((other) => other !== task)
    .map((other) => ({ ...other, blocked_by: other.blocked_by.filter((id) => id !== task.id) }));
}

/** Both are places in the list of tasks. The blocker is given an id if it has none. */
export function withDependency(tasks: TemplateTask[], waiter: number, blocker: number): TemplateTask[] {
  const id =
    tasks[blocker]?.id ??
    unused(
      'task',
      tasks.map((task) => task.id),
    );
  return tasks.map((task, place) => {
    if (place === waiter) return { ...task, blocked_by: [...task.blocked_by, id] };
    return place === blocker ? { ...task, id } : task;
  });
}
