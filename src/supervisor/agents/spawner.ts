import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { z } from 'zod';
import type { Agent } from '../../core/agents/agent';
import { backendOf, type SpawnResult, type spawnInput } from '../../core/agents/commands';
import { type Config, usualPermissions } from '../../core/config/config';
import { Failure } from '../../core/failure';
import { needsWorktree, type PlacementChoice, placementOf } from '../../core/machines/placement';
import { DEFAULT_SETTINGS, type PermissionMode } from '../../core/teams/settings';
import { findMember, type Member } from '../../core/teams/team';
import type { Repository, Workspace } from '../../core/workspaces/workspace';
import { Locks } from '../async/locks';
import { readConfig } from '../config/config';
import type { Features } from '../features';
import { findRepository, inspectRepository } from '../git/repository';
import type { Caller } from '../identity/caller';
import { typeWithRole, withRole } from '../roles/with-role';
import { newMember } from '../teams/members';
import type { Team } from '../teams/team';
import { checkBranchesAreFree } from '../workspaces/add-worktree';
import { commandOfProfile, defaultProfile } from './choose-command';
import { baseEnvironment } from './environment';
import { onFreeGpu } from './gpus';
import { alreadyRunning } from './processes';
import { recipeSchema } from './run';
import { gather, type StartOptions } from './starter';

export type SpawnRequest = z.output<typeof spawnInput> & { name: string };
/** On whose behalf, and from where. */
export type Sponsor = Pick<Caller, 'user' | 'cwd' | 'env'> & {
  permissions?: PermissionMode;
  placement?: PlacementChoice;
};

type Admission = Pick<SpawnRequest, 'team' | 'name' | 'replace'>;

interface Seat {
  team: Team;
  member: Member;
  workspace?: Workspace;
}

/** Adds one agent to a team, or starts a known one again. */
export class Spawner {
  readonly #locks = new Locks();
  /** By team, the agents that are being started. A container can take minutes. */
  readonly #starting = new Map<string, Set<string>>();

  constructor(
    private readonly needs: Pick<
      Features,
      'teams' | 'agents' | 'starter' | 'workspaces' | 'terminals' | 'setUp' | 'berths'
    >,
  ) {}

  async spawn(request: SpawnRequest, sponsor: Sponsor): Promise<SpawnResult & { status: 'spawned' }> {
    const { teams, setUp, terminals, berths } = this.needs;
    const askedAt = performance.now();
    const base = await baseEnvironment(sponsor.env);
    const config = readConfig(base);
    const profile = request.profile ?? (request.command.length > 0 ? undefined : defaultProfile(config));
    const fallback = (): string[] => (profile ? commandOfProfile(profile, base) : ['claude']);
    const command = request.command.length > 0 ? request.command : fallback();
    const { name, role } = request;
    const scope = { env: base, team: teams.lookUp(request.team) };
    const { task, skills, model } = await withRole(role, { ...request, command, profile }, scope);
    const placement = placementOf(name, request.placement ?? sponsor.placement);
    const ingredients = await gather({ command, profile, skills, placement, cwd: sponsor.cwd }, base);
    const folder = existingFolder(resolve(sponsor.cwd, request.repo ?? ''));
    const repository = await repositoryFor(folder, request.from ? true : request.workspace, config);
    if (placement && !repository) throw needsWorktree(placement);
    if (!(scope.team && berths.of(scope.team, name)))
      await berths.checkRoom(request.team, [{ placement, type: typeWithRole(request.agentType, role) }]);
    const backend = backendOf(request.backend ?? config.default_backend);
    terminals.warmUp();

    const enrol = (): Promise<Seat> => this.#enrol(request, sponsor.user, repository);
    const { team, member } = await this.#admit(request, enrol, async ({ team, member, workspace }) => {
      const recipe = {
        ...{ name, user: member.user, agentId: member.agentId, backend, profile, task, skills, model, placement },
        command: ingredients.command,
        permissions: permissionsFor(
          request,
          sponsor.permissions ?? team.chosenSettings.permissions ?? usualPermissions(config),
        ),
        cwd: workspace?.worktree_path ?? folder,
        branch: workspace?.branch_name,
      };
      await setUp.start(team, recipe, ingredients, { ...request, askedAt });
      return { team, member };
    });
    const { pid, cwd, machine } = await setUp.finished(team, name);
    return {
      status: 'spawned',
      backend,
      agentName: name,
      agentId: member.agentId,
      message: `Started ${name} (process ${pid}) ${machine ? `on ${machine}` : `in ${cwd}`}`,
    };
  }

  async restart(
    team: Team,
    name: string,
    {
      env,
      restarts,
      askedAt = performance.now(),
    }: Pick<Sponsor, 'env'> & Pick<StartOptions, 'restarts' | 'askedAt'> = {},
  ): Promise<Agent> {
    const { agents, starter, workspaces, setUp } = this.needs;
    const recipe = recipeSchema.parse(agents.run(team, name));
    const ingredients = await gather(recipe, await baseEnvironment(starter.baseOf(team, name) ?? env));
    const prepare = async (): Promise<void> => {
      if (recipe.branch) await workspaces.provide(team, team.member(name, recipe.user), workspaces.repositoryOf(team));
      existingFolder(recipe.cwd);
    };
    const start = (gpu?: string): Promise<Agent> =>
      setUp.start(team, { ...recipe, gpu }, ingredients, { replace: true, resume: true, restarts, askedAt });
    return this.#admit({ team: team.name, name, replace: true }, prepare, () =>
      recipe.gpu ? onFreeGpu(agents, team, name, start) : start(),
    );
  }

  /** A team's agents are prepared one at a time, so that the limits hold and a missing team is made once. */
  #admit<Prepared, Started>(
    request: Admission,
    prepare: () => Promise<Prepared>,
    start: (prepared: Prepared) => Promise<Started>,
  ): Promise<Started> {
    const { team, name } = request;
    return this.#locks.run(`${team} ${name}`, async () => {
      try {
        const prepared = await this.#locks.run(team, () => {
          this.#checkMayStart(request);
          this.#starting.set(team, new Set(this.#starting.get(team)).add(name));
          return prepare();
        });
        return await start(prepared);
      } finally {
        this.#starting.get(team)?.delete(name);
      }
    });
  }

  #checkMayStart({ team: teamName, name, replace }: Admission): void {
    const { teams, agents, starter } = this.needs;
    const team = teams.lookUp(teamName);
    const running = new Set(team && agents.running(team).map((run) => run.name));
    if (running.has(name) && !replace) throw alreadyRunning(name);
    if (running.has(name)) return;
    const coming = [...(this.#starting.get(teamName) ?? [])].filter((other) => !running.has(other));
    const limit = (team?.settings ?? DEFAULT_SETTINGS).max_agents;
    starter.checkRoom(coming.length + 1, { running: running.size, limit });
  }

  /** Finds or makes the team, the member and its worktree. If the worktree fails, no new member or team is left. */
  async #enrol(
    { team: teamName, name, agentType, role, workspace: wantsWorkspace, from }: SpawnRequest,
    user: string,
    repository: Repository | undefined,
  ): Promise<Seat> {
    const { teams, workspaces } = this.needs;
    const newcomer = newMember({ name, user, agentType: typeWithRole(agentType, role) });
    const known = teams.lookUp(teamName);
    if (repository && !(known && workspaces.haveBegun(known))) await checkBranchesAreFree(teamName, repository);
    const team = known ?? (await teams.create({ name: teamName, members: [newcomer] }));
    if (!findMember(team.config, name, user)) await team.addMember(newcomer);
    const member = team.member(name, user);
    if (wantsWorkspace === false) return { team, member };
    try {
      return { team, member, workspace: await workspaces.provide(team, member, repository, from) };
    } catch (error) {
      if (member.agentId === newcomer.agentId) await team.withdrawMember(member);
      throw error;
    }
  }
}

function permissionsFor({ skipPermissions }: SpawnRequest, usual: PermissionMode): PermissionMode {
  if (skipPermissions) return 'full';
  return skipPermissions === false && usual === 'full' ? 'safe' : usual;
}

function repositoryFor(
  folder: string,
  wanted: boolean | undefined,
  { workspace }: Config,
): Promise<Repository | undefined> {
  if (wanted ?? workspace === 'always') return inspectRepository(folder);
  return wanted === false || workspace === 'never' ? Promise.resolve(undefined) : findRepository(folder);
}

export function existingFolder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Failure('not-found', `There is no folder at ${path}.`);
  return path;
}
