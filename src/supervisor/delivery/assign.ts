import { takesAnyTask } from '../../core/staffing/roster';
import { assignments } from '../../core/tasks/assignment';
import type { Task } from '../../core/tasks/task';
import type { Features } from '../features';
import type { Team } from '../teams/team';

/** Gives ready tasks that have no owner to idle agents, which delivery then wakes. */
export function assignTasks({
  tasks,
  agents,
  delivery,
  declines,
}: Pick<Features, 'tasks' | 'agents' | 'delivery' | 'declines'>): void {
  const queued = new WeakSet<Team>();

  async function assign(team: Team): Promise<void> {
    queued.delete(team);
    const running = agents.running(team);
    const hasHelp = running.length > 1 || team.live.view.roster.get(team.name)?.roles.some(takesAnyTask) === true;
    const idle = running
      .filter(({ name }) => delivery.isAvailable(team, name))
      .map(({ name, user }) => team.member(name, user))
      .map((member) => ({ ...member, delegates: member === team.leader && hasHelp }));
    if (idle.length === 0) return;
    for (const [{ id, role }, owner] of assignments(tasks.active(team), idle, declines.of(team))) {
      // It may have been taken, or moved to another role's stage, while this waited its turn.
      const isStillFree = (task: Task): boolean => !task.owner && task.status === 'pending' && task.role === role;
      await tasks.change(team, id, (task) => (isStillFree(task) ? { ...task, owner } : task));
    }
  }

  function assignSoon(team: Team): void {
    if (queued.has(team) || !team.isReadable) return;
    queued.add(team);
    team.inBackground(() => team.locks.run('assignment', () => assign(team)));
  }

  delivery.becameAvailable.on(assignSoon);
  tasks.changed.on(assignSoon);
}
