import { existsSync } from 'node:fs';
import { Failure, hasCode } from '../../core/failure';
import { notFound } from '../../core/suggest';
import type { Member } from '../../core/teams/team';
import {
  agentBranch,
  type Repository,
  repositoryOf,
  type Workspace,
  type WorkspaceRegistry,
  workspaceRegistrySchema,
} from '../../core/workspaces/workspace';
import { Locks } from '../async/locks';
import { commitAll } from '../git/commits';
import { git } from '../git/git';
import { isInPlace, lookUpBase, lookUpCommit } from '../git/repository';
import { timestamp } from '../store/clock';
import { oneFile, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import { addWorktree, hasWorkAlready, removeIfEmpty } from './add-worktree';
import { exposedFiles, furnish } from './furnish';
import { findFreeRange } from './ports';
import { ensureTeamBranch } from './team-tip';

const REGISTRY = 'workspace-registry';

/** What changes a worktree, done on the machine where its agent runs. */
export interface Elsewhere {
  /** It leaves the copy here up to date. */
  commit(message: string): Promise<boolean>;
  bringIn(): Promise<string | undefined>;
}

/** The agents' worktrees. Nothing here ever resets a branch or replaces a file. */
export class Workspaces {
  /** Gives nothing for an agent whose real worktree is the one here. */
  elsewhere?: (team: Team, agent: string) => Elsewhere | undefined;
  readonly #registry: (team: Team) => RecordFolder<WorkspaceRegistry>;
  readonly #locks = new Locks();

  constructor(private readonly teams: Teams) {
    this.#registry = teams.attach((team) =>
      team.openFolder({
        path: team.path('workspaces'),
        naming: oneFile(REGISTRY),
        schema: workspaceRegistrySchema,
        onChange: (_key, registry) => team.live.publish('workspaces', team.name, registry),
      }),
    );
  }

  all(team: Team): Workspace[] {
    return this.#registry(team).get(REGISTRY)?.workspaces ?? [];
  }

  /** Whether the team has had a worktree, so that the branches with its name are its own. */
  haveBegun(team: Team): boolean {
    return existsSync(team.path('workspaces'));
  }

  lookUp(team: Team, agent: string): Workspace | undefined {
    return this.all(team).find(({ agent_name }) => agent_name === agent);
  }

  get(team: Team, agent: string): Workspace {
    const workspace = this.lookUp(team, agent);
    if (!workspace)
      throw notFound(
        'worktree of',
        agent,
        this.all(team).map(({ agent_name }) => agent_name),
      );
    return workspace;
  }

  /** An agent's worktree, if it has one and its folder is there. */
  present(team: Team, agent: string): Workspace | undefined {
    const workspace = this.lookUp(team, agent);
    return workspace && isInPlace(workspace.worktree_path) ? workspace : undefined;
  }

  /** The folder of a worktree that has to be there. */
  folderOf(team: Team, agent: string): string {
    const workspace = this.get(team, agent);
    if (isInPlace(workspace.worktree_path)) return workspace.worktree_path;
    throw new Failure('not-found', `${workspace.worktree_path} has been deleted. Restart ${agent} to make it again.`);
  }

  /** The repository that the team works in, and the branch that it started from. */
  repositoryOf(team: Team): Repository {
    const registry = this.#registry(team).get(REGISTRY);
    const branch = registry?.base_branch ?? registry?.workspaces[0]?.base_branch;
    if (!registry || !branch)
      throw new Failure('not-found', `Team ${team.name} has no worktrees, so it has no work to merge.`);
    return { root: registry.repo_root, branch };
  }

  /** Runs git commands that change one worktree, after those asked for before. */
  exclusive<T>(team: Team, agent: string, work: () => Promise<T>): Promise<T> {
    return team.locks.run(`worktree ${agent}`, work);
  }

  /**
   * The member's worktree as it is, if it has one; else a new one, if there is a repository to make it in. `from` is a
   * commit or another agent, to start from instead of the base.
   */
  provide(team: Team, member: Member, repository?: Repository, from?: string): Promise<Workspace | undefined> {
    return this.exclusive(team, member.name, async () => {
      const known = this.lookUp(team, member.name);
      const workspace = known ?? (repository && this.#describe(team, member, repository));
      if (!workspace) return undefined;
      if (!known) await removeIfEmpty(workspace);
      const isMissing = !isInPlace(workspace.worktree_path);
      if (isMissing) await addWorktree(workspace, from && (await this.#startPoint(team, workspace, from)));
      else if (from) throw hasWorkAlready(workspace);
      // One that is there but not listed is left from a try that failed.
      if (isMissing || !known) await furnish(workspace.repo_root, workspace.worktree_path);
      return known?.port && !isMissing
        ? known
        : this.register(team, isMissing ? { ...workspace, set_up: undefined } : workspace);
    });
  }

  /** Lists a worktree that exists, and gives it ports if it has none. */
  async register(team: Team, workspace: Workspace): Promise<Workspace> {
    if (this.all(team).length === 0) await ensureTeamBranch(team, repositoryOf(workspace));
    // One at a time across all teams, so that no two get one range.
    return this.#locks.run('ports', async () => {
      const registered = { ...workspace, port: workspace.port ?? (await this.freePorts()) };
      await this.#registry(team).update(REGISTRY, (registry) => ({
        ...{ team_name: team.name, repo_root: workspace.repo_root, base_branch: workspace.base_branch, ...registry },
        workspaces: [
          ...(registry?.workspaces ?? []).filter(({ agent_name }) => agent_name !== workspace.agent_name),
          registered,
        ],
      }));
      return registered;
    });
  }

  freePorts(): Promise<number> {
    const all = this.teams.all().flatMap(({ name, live }) => live.view.workspaces.get(name)?.workspaces ?? []);
    return findFreeRange(new Set(all.map(({ port }) => port)));
  }

  amend(team: Team, agent: string, fields: Partial<Workspace>): Promise<unknown> {
    return this.#change(team, (all) => all.map((one) => (one.agent_name === agent ? { ...one, ...fields } : one)));
  }

  forget(team: Team, agent: string): Promise<unknown> {
    return this.#change(team, (all) => all.filter(({ agent_name }) => agent_name !== agent));
  }

  /** Commits what an agent has left unsaved, and gives its HEAD, whatever branch that is on. */
  checkpoint(team: Team, agent: string, message?: string): Promise<{ commit: string; isNew: boolean }> {
    return this.exclusive(team, agent, async () => {
      const worktree = this.folderOf(team, agent);
      const keepOut = (): Promise<string[]> => exposedFiles(this.get(team, agent).repo_root, worktree);
      const text = message || `Save the work of ${agent}`;
      const isNew = await (this.elsewhere?.(team, agent)?.commit(text) ?? commitAll(worktree, text, keepOut));
      return { commit: await git(worktree, ['rev-parse', 'HEAD']), isNew };
    });
  }

  /** A checkpoint where one can be made. An unfinished merge or rebase stays in the worktree as it is. */
  async saveWork(team: Team, agent: string): Promise<void> {
    if (!this.present(team, agent)) return;
    await this.checkpoint(team, agent).catch((error) => {
      if (!hasCode(error, 'conflict')) throw error;
    });
  }

  #change(team: Team, change: (all: Workspace[]) => Workspace[]): Promise<unknown> {
    return this.#registry(team).update(
      REGISTRY,
      (registry) => registry && { ...registry, workspaces: change(registry.workspaces) },
    );
  }

  async #startPoint(team: Team, { repo_root }: Workspace, from: string): Promise<string> {
    const other = this.present(team, from);
    const commit = await (other ? lookUpCommit(other.worktree_path, 'HEAD') : lookUpBase(repo_root, from));
    if (!commit)
      throw new Failure('not-found', `"${from}" is neither an agent with a worktree nor a commit of ${repo_root}.`);
    return commit;
  }

  #describe(team: Team, { name, agentId }: Member, repository: Repository): Workspace {
    // An agent that spawns another does so from its own worktree, which stands for the same repository and base.
    const sibling = this.all(team).find(({ worktree_path }) => worktree_path === repository.root);
    // The person may have switched branch since, and that branch's commits must not ride along when the team lands.
    const registry = this.#registry(team).get(REGISTRY);
    const teamBase = registry?.repo_root === repository.root ? registry.base_branch : undefined;
    return {
      agent_name: name,
      agent_id: agentId,
      team_name: team.name,
      branch_name: agentBranch(team.name, name),
      worktree_path: team.path('workspaces', name),
      repo_root: sibling?.repo_root ?? repository.root,
      base_branch: sibling?.base_branch ?? teamBase ?? repository.branch,
      created_at: timestamp(),
    };
  }
}
