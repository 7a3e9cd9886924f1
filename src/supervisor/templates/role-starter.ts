import { placementOf } from '../../core/machines/placement';
import type { Site } from '../../core/staffing/roster';
import { findMember, type Member } from '../../core/teams/team';
import { fillIn } from '../../core/templates/fill-in';
import type { TemplateAgent } from '../../core/templates/template';
import { baseEnvironment } from '../agents/environment';
import { onFreeGpu } from '../agents/gpus';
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

  constructor(private readonly needs: Pick<Features, 'agents' | 'starter' | 'workspaces' | 'setUp'>) {}

  /** The role has its command and profile chosen. `ingredients` are for a caller that has gathered them already. */
  async start(
    team: Team,
    site: Site,
    role: TemplateAgent,
    {
      name,
      ingredients: gathered,
      askedAt = performance.now(),
    }: { name: string; ingredients?: Ingredients; askedAt?: number },
  ): Promise<void> {
    const { agents, starter, workspaces, setUp } = this.needs;
    const { backend, user, folder, repository } = site;
    const { profile } = role;
    const startOn = async (gpu?: string): Promise<void> => {
      if (gathered) this.#bases.set(team, gathered.base);
      const base = this.#bases.get(team) ?? (await baseEnvironment(starter.baseOf(team, team.leader.name)));
      const own = { ...role, command: role.command ?? [], skills: [] };
      const { task = '', skills, model } = await withRole(role.role, own, { env: base, team });
      const placement = placementOf(role.name, role);
      const ingredients =
        gathered ?? (await gather({ command: own.command, profile, skills, placement, cwd: folder }, base));
      const member = await enrol(team, role, name, user);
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
      await setUp.start(team, recipe, ingredients, { resume: agents.lookUpRun(team, name) !== undefined, askedAt });
    };
    await (role.gpu ? onFreeGpu(agents, team, name, startOn) : startOn());
  }
}

async function enrol(team: Team, role: TemplateAgent, name: string, user: string): Promise<Member> {
  const seatOf = name === role.name ? undefined : role.name;
  const known = findMember(team.config, name, user);
  if (!known) await team.addMember({ ...newMember({ name, user, agentType: role.type }), seatOf });
  else if (known.seatOf !== seatOf)
    await team.updateConfig((config) => ({
      ...config,
      members: config.members.map((member) => (member.agentId === known.agentId ? { ...member, seatOf } : member)),
    }));
  return team.member(name, user);
}
