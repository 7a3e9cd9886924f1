import { existsSync } from 'node:fs';
import { Failure } from '../../core/failure';
import type { Removed, RemovedWorktree } from '../../core/workspaces/removed';
import { teamBranch, type Workspace } from '../../core/workspaces/workspace';
import { Locks } from '../async/locks';
import type { Features } from '../features';
import { inRepositoryQueue } from '../git/git';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';
import { removeIfEmpty } from '../workspaces/add-worktree';
import { bringBack, dropSaved, isBack } from './bring-back';
import { deleteIfMerged, heldUnmergedWork, putAway } from './put-away';
import { Trash } from './trash';

/** Removes worktrees and teams so that they can be brought back. */
export class Removals {
  readonly #trash: Trash;
  readonly #locks = new Locks();

  constructor(
    dataDir: string,
    private readonly needs: Pick<Features, 'teams' | 'agents' | 'workspaces'>,
  ) {
    this.#trash = new Trash(dataDir);
  }

  async list(): Promise<Removed[]> {
    const all = await this.#trash.list();
    const removedTeams = new Set(all.flatMap(({ kind, team }) => (kind === 'team' ? team : [])));
    return all.filter((removed) => removed.kind === 'team' || !removed.wentWithTeam || !removedTeams.has(removed.team));
  }

  /** Whether an agent's worktree was removed after a moment, with work that is still not merged. */
  async tookWorkOf(team: Team, agent: string, since: string): Promise<boolean> {
    const last = await this.#findWorktree(team.name, agent);
    if (!last || Date.parse(last.removedAt) < Date.parse(since)) return false;
    return heldUnmergedWork(last);
  }

  removeWorktree(team: Team, agent: string): Promise<void> {
    return this.#locks.run(team.name, async () => {
      await this.#trash.deleteExpired();
      await this.#remove(team, this.needs.workspaces.get(team, agent), false);
    });
  }

  removeTeam(team: Team): Promise<void> {
    const { teams, workspaces } = this.needs;
    return this.#locks.run(team.name, async () => {
      if (team.isClosed) return;
      // A damaged registry fails here, before anything is stopped.
      const all = workspaces.all(team);
      await this.#trash.deleteExpired();
      await teams.stopping.run(team);
      for (const workspace of workspaces.all(team)) await this.#remove(team, workspace, true);
      for (const { repo_root: repo, base_branch } of all.slice(0, 1).filter(({ repo_root }) => existsSync(repo_root))) {
        await inRepositoryQueue(repo, () => deleteIfMerged(repo, teamBranch(team.name), [base_branch]));
      }
      const id = this.#trash.begin();
      const description = team.goal || (team.isReadable ? team.config.description : '');
      await this.#trash.record({ kind: 'team', id, team: team.name, description, removedAt: timestamp() });
      await teams.moveOut(team, this.#trash.path(id));
    });
  }

  recoverTeam(name: string, id?: string): Promise<void> {
    return this.#locks.run(name, async () => {
      const own = (await this.#trash.list()).filter(({ team }) => team === name);
      const index = own.findIndex((removed) => removed.kind === 'team' && (id ?? removed.id) === removed.id);
      const entry = own[index];
      if (!entry)
        throw new Failure(
          'not-found',
          `No team called ${name} has been removed. "clawteam workspace removed" lists what was.`,
        );
      const team = await this.needs.teams.moveIn(name, this.#trash.path(entry.id));
      await this.#trash.delete(entry.id);
      // Its worktrees are the entries just before it.
      for (const removed of own.slice(index + 1)) {
        if (removed.kind === 'team' || !removed.wentWithTeam) break;
        await this.#recover(team, removed);
      }
    });
  }

  async recoverWorktree(name: string, agent: string, id?: string): Promise<Workspace> {
    const { teams, workspaces } = this.needs;
    const find = (): Promise<RemovedWorktree | undefined> => this.#findWorktree(name, agent, id);
    const wanted = await find();
    if (!wanted)
      throw new Failure(
        'not-found',
        `No worktree of ${agent} in team ${name} has been removed. "clawteam workspace removed" lists what was.`,
      );
    if (!teams.lookUp(name)) await this.recoverTeam(name);
    const team = teams.find(name);
    await this.#locks.run(name, async () => (await find())?.id === wanted.id && this.#recover(team, wanted));
    return workspaces.get(team, agent);
  }

  async #findWorktree(team: string, agent: string, id?: string): Promise<RemovedWorktree | undefined> {
    return (await this.#trash.list()).find(
      (removed): removed is RemovedWorktree =>
        removed.kind === 'worktree' &&
        removed.team === team &&
        removed.agent === agent &&
        (id ?? removed.id) === removed.id,
    );
  }

  async #remove(team: Team, workspace: Workspace, wentWithTeam: boolean): Promise<void> {
    const { agents, workspaces } = this.needs;
    const agent = workspace.agent_name;
    await agents.processes.stop(team, agent);
    await workspaces.exclusive(team, agent, async () => {
      await putAway(this.#trash, workspace, wentWithTeam);
      await workspaces.forget(team, agent);
    });
  }

  #recover(team: Team, removed: RemovedWorktree): Promise<void> {
    const { workspaces } = this.needs;
    const { agent } = removed;
    // The data folder may have been moved since.
    const workspace = {
      ...removed.workspace,
      worktree_path: team.path('workspaces', agent),
      set_up: undefined,
      port: undefined,
    };
    return workspaces.exclusive(team, agent, async () => {
      const entry = { ...removed, workspace };
      // One that is there but not listed is left from a try that was cut short.
      const isListed = workspaces.lookUp(team, agent) !== undefined;
      if (!isListed) await removeIfEmpty(workspace);
      if (!existsSync(workspace.worktree_path)) await bringBack(this.#trash, entry);
      else if (isListed || !(await isBack(this.#trash, entry))) {
        throw new Failure(
          'conflict',
          `${agent} has a worktree again. Remove that first, with "clawteam workspace cleanup ${team.name} ${agent}"; it can be recovered too.`,
        );
      }
      await workspaces.register(team, workspace);
      await dropSaved(this.#trash, entry);
    });
  }
}
