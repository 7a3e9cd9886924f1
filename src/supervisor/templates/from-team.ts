import { mergePlacements } from '../../core/machines/placement';
import { roleOf } from '../../core/staffing/roster';
import { dependenciesOf } from '../../core/tasks/task';
import { DEFAULT_SETTINGS } from '../../core/teams/settings';
import type { Member } from '../../core/teams/team';
import { type Template, templateSchema } from '../../core/templates/template';
import { compareText } from '../../core/text';
import type { Agents } from '../agents/agents';
import type { Team } from '../teams/team';

/** A template that would launch this team again: its roster, its settings, and its tasks from the start. */
export function templateOfTeam(team: Team, agents: Agents): Template {
  const { leader, config, goal } = team;
  const command = agents.lookUpRun(team, leader.name)?.command;
  const generalise = (text: string): string => {
    const escaped = text.includes('{{') ? text.replace(/[{}]/g, '$&$&') : text;
    return goal ? escaped.replaceAll(goal, '{goal}') : escaped;
  };
  const roles = team.live.view.roster.get(team.name)?.roles ?? [];
  const unlessUsual = (own: string[] | null | undefined): typeof own =>
    own?.join('\0') === command?.join('\0') ? undefined : own;
  const role = ({ name, agentType: type }: Member): object => {
    const entry = roleOf(roles, name);
    if (entry) return { ...entry, command: unlessUsual(entry.command) };
    const run = agents.lookUpRun(team, name);
    const own = unlessUsual(run?.command);
    return {
      name,
      type,
      task: generalise(run?.task ?? ''),
      command: own,
      profile: run?.profile,
      model: run?.model,
      ...mergePlacements(run?.placement),
    };
  };
  const tasks = [...team.live.view.tasks.values()].sort((a, b) => compareText(a.createdAt, b.createdAt));
  const ids = new Map(tasks.map(({ id }, index) => [id, `t${index + 1}`]));
  const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
  const template = templateSchema.parse({
    ...Object.fromEntries(
      Object.entries(team.settings).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key])),
    ),
    description: config.description,
    command,
    budget: config.budgetCents > 0 ? config.budgetCents / 100 : undefined,
    leader: role(leader),
    agents: config.members
      .filter((member) => member !== leader && (roleOf(roles, member.name)?.name ?? member.name) === member.name)
      .map(role),
    tasks: tasks.map((task) => ({
      ...task,
      ...(task.stage && { stage: task.steps?.[0]?.stage ?? task.stage, role: undefined, owner: '' }),
      id: ids.get(task.id),
      blocked_by: dependenciesOf(task).flatMap((id) => ids.get(id) ?? []),
    })),
  });
  return { ...template, name: team.name };
}
