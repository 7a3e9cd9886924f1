import { teamBranch } from '../../core/workspaces/workspace';
import type { Remote } from '../agents/run';
import { Locks } from '../async/locks';
import type { Features } from '../features';
import { teamTip } from '../merging/team-branch';
import type { Team } from '../teams/team';

export type Place = Pick<Remote, 'worker' | 'berth'>;

/** Sends an agent the commits that it needs and that are not its own: the team branch, and what it is to review. */
export class SharedCommits {
  /** By worker, the tip that it was last sent. */
  readonly #tips: (team: Team) => Map<string, string>;
  readonly #berths = new Locks();

  constructor(private readonly needs: Pick<Features, 'teams' | 'machines' | 'workspaces'>) {
    this.#tips = needs.teams.attach(async () => new Map());
  }

  /** For an agent's first, nothing is assumed of the worker, whose folder may have been deleted. */
  sendTeamBranch(team: Team, { worker, berth }: Place, { isFirst = false } = {}): Promise<void> {
    const { machines, workspaces } = this.needs;
    const send = async (): Promise<void> => {
      const tips = this.#tips(team);
      const commit = await teamTip(workspaces.repositoryOf(team).root, team.name);
      if (!commit || (commit === tips.get(worker) && !isFirst)) return;
      tips.delete(worker);
      await machines.on(worker)('code.take', { berth, commit, branch: teamBranch(team.name) });
      tips.set(worker, commit);
    };
    // One at a time for each worker, so that an older tip never follows a newer one.
    return this.#berths.run(berth, () => team.locks.run(`team branch on ${worker}`, send));
  }

  sendCommit({ worker, berth }: Place, commit: string): Promise<void> {
    return this.#berths.run(berth, () => this.needs.machines.on(worker)('code.take', { berth, commit }));
  }

  /** Resolves once all that is on its way to the berth has arrived, or failed to. */
  settled(berth: string): Promise<void> {
    return this.#berths.run(berth, () => {});
  }
}
