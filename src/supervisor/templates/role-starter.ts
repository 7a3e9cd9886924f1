import { Failure } from '../../core/failure';
import { placementOf } from '../../core/machines/placement';
import type { Site } from '../../core/staffing/roster';
import { findMember } from '../../core/teams/team';
import { fillIn } from '../../core/templates/fill-in';
import type { TemplateAgent } from '../../core/templates/template';
import { baseEnvironment } from '../agents/environment';
import { gather, type Ingredients } from '../agents/starter';
import type { Features } from '../features';
import { withRole } from '../roles/with-role';
import { newMember } from '../teams/members';
import type { Team } from '../teams/team';

/** Starts an agent from a role's entry in a template: at launch, and on demand ever after. */
export class RoleStarter {
  /** Gives the commit that a role with `from = "best"` starts from, if there is one yet. */
  bestCommit?: (team: Team) => string | undefined;
  /** The environment of each launch. It is in memory only, so it ends with this supervisor. */
  readonly #bases = new WeakMap<Team, Record<string, string>>();
  /** By GPU id, the agent that is being started on it. */
  readonly #reserved: (team: Team) => Map<string, string>;

  constructor(private readonly needs: Pick<Features, 'teams' | 'agents' | 'starter' | 'workspaces' | 'setUp'>) {
    this.#reserved = needs.teams.attach(async () => new Map());
  }

  /** The role has its command and profile chosen. `ingredients` are for a caller that has gathered them already. */
  async start(
    team: Team,
    site: Site,
    role: TemplateAgent,
    { name, ingredients: gathered }: { name: string; ingredients?: Ingredients },
  ): Promise<void> {
    const { agents, starter, workspaces, setUp } = this.needs;
    const { backend, user, folder, repository } = site;
    const { profile } = role;
    const gpu = role.gpu ? this.#reserveGpu(team, name) : undefined;
    try {
      if (gathered) this.#bases.set(team, gathered.base);
      const base = this.#bases.get(team) ?? (await baseEnvironment(starter.baseOf(team, team.leader.name)));
      const own = { ...role, command: role.command ?? [], skills: [] };
      const { task = '', skills, model } = await withRole(role.role, own, { env: base, team });
      const placement = placementOf(role.name, role);
      const ingredients =
        gathered ?? (await gather({ command: own.command, profile, skills, placement, cwd: folder }, base));
      if (!findMember(team.config, name, user)) await team.addMember(newMember({ name, user, agentType: role.type }));
      const member = team.member(name, user);
      const from = role.from === 'best' && !workspaces.lookUp(team, name) ? this.bestCommit?.(team) : undefined;
      const workspace = await workspaces.provide(team, member, repository, from);
      const recipe = {
        ...{ name, user, agentId: member.agentId, backend, profile, model, gpu, placement },
        command: ingredients.command,
        task: fillIn(task, { goal: team.goal, team_name: team.name, agent_name: name }),
        skills,
        permissions: team.settings.permissions,
        cwd: workspace?.worktree_path ?? folder,
        branch: workspace?.branch_name,
      };
      await setUp.start(team, recipe, ingredients, { resume: agents.lookUpRun(team, name) !== undefined });
    } finally {
      if (gpu) this.#reserved(team).delete(gpu);
    }
  }

  /** One that no other agent has, or will have when it comes back. */
  #reserveGpu(team: Team, agent: string): string {
    const holders = this.needs.agents.all(team).filter((run) => !run.exit || run.isSuspended || run.resumesAt);
    const reserved = this.#reserved(team);
    const gpu = team.settings.gpus.find((id) => !reserved.has(id) && !holders.some((run) => run.gpu === id));
    if (!gpu) throw new Failure('limit', `No GPU is free. Add one to the team's "gpus" setting.`);
    reserved.set(gpu, agent);
    return gpu;
  }
}
