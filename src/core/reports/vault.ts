import { isName } from '../schema';
import { agentMarkdown, escaped, type Naming, overviewMarkdown, taskMarkdown } from './markdown';
import type { TaskName, TeamReport } from './report';

/** A team as Obsidian notes that link to one another, by their paths. The names carry the team's, so teams can share a vault. */
export function vaultNotes(report: TeamReport): Map<string, string> {
  const { team, agents, tasks } = report;
  const taskNote = ({ id, key }: TaskName): string =>
    key && isName(key) ? key : `${team}-${id.replace(/[^\w-]/g, '_')}`;
  const agentNote = (name: string): string => `${name} (${team})`;
  const members = new Set(agents.map(({ name }) => name));
  const naming: Naming = {
    task: (task) => `[[${taskNote(task)}]]`,
    agent: (name) => (members.has(name) ? `[[${agentNote(name)}]]` : escaped(name)),
  };
  const note = (properties: Record<string, string>, body: string): string => {
    const lines = Object.entries({ team: `[[${team}]]`, ...properties }).map(
      ([key, value]) => `${key}: ${JSON.stringify(value)}`,
    );
    return ['---', ...lines, '---', '', body].join('\n');
  };
  return new Map([
    [`${team}.md`, overviewMarkdown(report, naming)],
    ...tasks.map((task): [string, string] => [
      `Tasks/${taskNote(task)}.md`,
      note({ type: 'task', status: task.status }, taskMarkdown(task, naming)),
    ]),
    ...agents.map((agent): [string, string] => [
      `Agents/${agentNote(agent.name)}.md`,
      note({ type: 'agent' }, agentMarkdown(agent, naming)),
    ]),
  ]);
}
