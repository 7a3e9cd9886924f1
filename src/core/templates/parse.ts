import { parse, TomlError } from 'smol-toml';
import { z } from 'zod';
import { Failure } from '../failure';
import { plainIssue } from '../plain-issue';
import { isSame, stageSchema } from '../routing/stage';
import { isOnDemand, limitsOf } from '../staffing/roster';
import { isSlipFor, notFound } from '../suggest';
import { lineOf } from './locate';
import { type Fault, faultsOfTasks } from './task-graph';
import { type Template, templateAgentSchema, templateSchema, templateTaskSchema } from './template';

export interface TemplateProblem {
  line: number;
  message: string;
}

export type CheckedTemplate =
  { template: Template; problems?: undefined } | { template?: undefined; problems: TemplateProblem[] };

type Table = Record<string, unknown>;

/** Reads a template and checks that everything it refers to is there; or lists all that is wrong, by line. */
export function checkTemplate(toml: string, fileStem: string): CheckedTemplate {
  let document: object;
  try {
    document = parse(toml.replace(/\r\n?/g, '\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return {
      problems: [
        { line: error.line, message: error.message.split('\n')[0]?.replace('Invalid TOML document: ', '') ?? '' },
      ],
    };
  }
  if (!('template' in document)) return { problems: [{ line: 1, message: 'There is no [template] table.' }] };
  const { data, error } = z.object({ template: templateSchema }).safeParse(document, { error: plainIssue });
  const faults = data
    ? [...misspeltKeys(document.template as Table), ...faultsOf(data.template)]
    : error.issues.map(({ path, message }): Fault => [path, `${z.core.toDotPath(path)}: ${message}`]);
  if (data && faults.length === 0) return { template: { ...data.template, name: data.template.name || fileStem } };
  return {
    problems: faults.map(([path, message]) => ({ line: lineOf(toml, path), message })).sort((a, b) => a.line - b.line),
  };
}

export const describeProblem = ({ line, message }: TemplateProblem): string => `line ${line}: ${message}`;

export function parseTemplate(toml: string, fileStem: string): Template {
  const { template, problems } = checkTemplate(toml, fileStem);
  if (!template) throw new Failure('invalid', problems.map(describeProblem).join('; '));
  return template;
}

/** Unknown keys are ignored, as in ClawTeam. But a slip must not silently drop a gate or a dependency. */
function misspeltKeys(template: Table): Fault[] {
  const check = (table: unknown, { shape }: z.ZodObject, ...path: PropertyKey[]): Fault[] =>
    Object.keys(table as Table).flatMap((key): Fault[] => {
      const isSlip = !Object.hasOwn(shape, key) && Object.keys(shape).some((known) => isSlipFor(known, key));
      return isSlip ? [[['template', ...path, key], notFound('key', key, Object.keys(shape)).message]] : [];
    });
  const list = (key: string, schema: z.ZodObject): Fault[] =>
    ((template[key] ?? []) as Table[]).flatMap((table, index) => check(table, schema, key, index));
  return [
    ...check(template, templateSchema),
    ...check(template.leader, templateAgentSchema, 'leader'),
    ...list('agents', templateAgentSchema),
    ...list('stages', stageSchema),
    ...list('tasks', templateTaskSchema),
  ];
}

function faultsOf({ leader, agents, tasks, require_plan, stages = [] }: Omit<Template, 'name'>): Fault[] {
  const faults: Fault[] = [];
  const names = new Set([leader.name.toLowerCase()]);
  for (const [index, agent] of agents.entries()) {
    const name = agent.name.toLowerCase();
    if (names.has(name)) faults.push([['template', 'agents', index, 'name'], `Two agents are called ${name}.`]);
    names.add(name);
    const { min, max } = limitsOf(agent);
    if (min > max)
      faults.push([['template', 'agents', index, 'min'], `The minimum of ${min} is over the maximum of ${max}.`]);
  }
  if (isOnDemand(leader))
    faults.push([['template', 'leader'], 'The leader always runs, so it has no min, max or idle.']);
  const roster = [leader, ...agents].map(({ name }) => name);
  for (const name of Array.isArray(require_plan) ? require_plan : [])
    if (!roster.includes(name)) faults.push([['template', 'require_plan'], notFound('agent', name, roster).message]);
  for (const [path, message] of faultsOfTasks(tasks)) faults.push([['template', 'tasks', ...path], message]);
  const stageNames = stages.map(({ name }) => name);
  for (const [index, { stage }] of tasks.entries())
    if (stage !== undefined && !stageNames.some((name) => isSame(name, stage)))
      faults.push([['template', 'tasks', index, 'stage'], notFound('stage', stage, stageNames).message]);
  return faults;
}
