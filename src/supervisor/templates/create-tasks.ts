import type { Task } from '../../core/tasks/task';
import { inDependencyOrder } from '../../core/templates/task-graph';
import type { TemplateTask } from '../../core/templates/template';
import type { Tasks } from '../tasks/tasks';
import type { Team } from '../teams/team';

/** Makes the tasks of a template or a plan. With a `plan` id they are marked, so a second call makes only what is missing. */
export async function createTasks(tasks: Tasks, team: Team, planned: TemplateTask[], plan?: string): Promise<Task[]> {
  const existing = new Map(plan ? tasks.all(team).map((task) => [task.metadata.planned_as, task]) : []);
  const ids = new Map<string | undefined, string>();
  const made: Task[] = [];
  for (const [index, { id, blocked_by, ...fields }] of inDependencyOrder(planned).entries()) {
    const metadata = plan ? { planned_as: `${plan}/${index}` } : {};
    const blockedBy = blocked_by.flatMap((blocker) => ids.get(blocker) ?? []);
    const task =
      existing.get(metadata.planned_as) ?? (await tasks.create(team, { ...fields, blockedBy, blocks: [], metadata }));
    ids.set(id, task.id);
    made.push(task);
  }
  return made;
}
