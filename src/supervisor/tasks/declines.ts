import type { HasDeclined } from '../../core/tasks/assignment';
import type { Task } from '../../core/tasks/task';
import { SUPERVISOR } from '../../core/teams/team';
import type { Features } from '../features';
import type { Team } from '../teams/team';

const entryOf = ({ id, stage = '' }: Task, agent: string): string => `${id} ${stage} ${agent}`;

/** Remembers each task that was taken away from an agent, or that it gave up, so that it is not given back. */
export class Declines {
  readonly #entries: (team: Team) => Set<string>;

  constructor({ teams, tasks }: Pick<Features, 'teams' | 'tasks'>) {
    this.#entries = teams.attach(async () => new Set());
    tasks.changed.on((team, task, previous) => {
      const isDeclined =
        task &&
        previous?.owner &&
        !task.owner &&
        task.updatedBy !== SUPERVISOR &&
        task.steps?.length === previous.steps?.length;
      if (isDeclined) this.#entries(team).add(entryOf(previous, previous.owner));
    });
  }

  /** It is given no further task that is not meant for it by name. */
  retire(team: Team, agent: string): void {
    this.#entries(team).add(agent);
  }

  of(team: Team): HasDeclined {
    return (task, agent) => this.#entries(team).has(agent) || this.#entries(team).has(entryOf(task, agent));
  }
}
