import { stringify } from 'smol-toml';
import { type Template, templateSchema } from './template';

/** A template as a person would write it: defaults left out, and prompts on lines of their own. */
export function templateAsToml(template: Template): string {
  const defaults = templateSchema.parse({ leader: { name: 'x' }, tasks: [{ subject: 'x' }] });
  const { leader, agents, tasks, stages = [], ...own } = template;
  const agentDefaults = { ...defaults.leader, name: undefined };
  const tables = [
    tableOf('[template]', own, defaults),
    tableOf('[template.leader]', leader, agentDefaults),
    ...agents.map((agent) => tableOf('[[template.agents]]', agent, agentDefaults)),
    ...stages.map((stage) => tableOf('[[template.stages]]', stage, {})),
    ...tasks.map((task) => tableOf('[[template.tasks]]', task, { ...defaults.tasks[0], subject: undefined })),
  ];
  return tables.join('\n');
}

function tableOf(header: string, fields: object, defaults: Record<string, unknown>): string {
  const chosen = Object.entries(fields).filter(
    ([key, value]) => value != null && JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  return `${header}\n${chosen.map(([key, value]) => lineFor(key, value)).join('')}`;
}

function lineFor(key: string, value: unknown): string {
  // A literal string takes no escapes, so it will do only for text that needs none.
  const isProse = typeof value === 'string' && value.includes('\n') && !/'''|'$|(?![\n\t])\p{Cc}/u.test(value);
  return isProse ? `${key} = '''\n${value}'''\n` : `${stringify({ [key]: value }).trim()}\n`;
}
