import type { z } from 'zod';
import { backendOf } from '../../core/agents/commands';
import { usualPermissions } from '../../core/config/config';
import { centsOf } from '../../core/costs/cost';
import { Failure, messageOf } from '../../core/failure';
import { randomHex } from '../../core/ids';
import { mergePlacements, needsWorktree, placementOf } from '../../core/machines/placement';
import { isOnDemand, limitsOf, seatNames } from '../../core/staffing/roster';
import { notFound } from '../../core/suggest';
import { DEFAULT_SETTINGS, settingsSchema } from '../../core/teams/settings';
import type { Member } from '../../core/teams/team';
import type { LaunchResult, templateCommands } from '../../core/templates/commands';
import type { Template, TemplateAgent } from '../../core/templates/template';
import { typedPath } from '../../wire/typed-path';
import { commandOfProfile } from '../agents/choose-command';
import { baseEnvironment } from '../agents/environment';
import { existingFolder } from '../agents/spawner';
import { gather, type Ingredients } from '../agents/starter';
import { readConfig } from '../config/config';
import type { Features } from '../features';
import { inspectRepository } from '../git/repository';
import type { Caller } from '../identity/caller';
import { typeWithRole, withRole } from '../roles/with-role';
import { newMember } from '../teams/members';
import { checkBranchesAreFree } from '../workspaces/add-worktree';
import { createTasks } from './create-tasks';

export type LaunchOptions = Omit<z.output<(typeof templateCommands)['template.launch']['input']>, 'template'>;

/** One agent of the template, with all that it needs to start. */
interface Role {
  /** With the command and profile that were chosen for it. */
  entry: TemplateAgent;
  member: Member;
  ingredients: Ingredients;
}

/** Makes a running team of a template. */
export class Launcher {
  constructor(
    private readonly needs: Pick<
      Features,
      'teams' | 'tasks' | 'starter' | 'terminals' | 'setUp' | 'rosters' | 'roleStarter' | 'kickoffs' | 'berths'
    >,
  ) {}

  async launch(template: Template, options: LaunchOptions, caller: Caller): Promise<LaunchResult> {
    const { teams, tasks, kickoffs, starter, terminals, setUp, rosters, roleStarter, berths } = this.needs;
    const askedAt = performance.now();
    const { goal, team: name = `${template.name.replace(/[^\w-]+/g, '-')}-${randomHex(6)}` } = options;
    const base = await baseEnvironment(caller.env);
    const settings = {
      permissions: usualPermissions(readConfig(base)),
      ...settingsSchema.parse(template),
      ...options.settings,
    };
    const backend = backendOf(options.backend ?? template.backend);

    // Whatever can be checked is checked before anything is made.
    teams.checkNameIsFree(name);
    starter.checkRoom(
      template.agents.reduce((count, role) => count + limitsOf(role).min, 1),
      {
        running: 0,
        limit: settings.max_agents ?? DEFAULT_SETTINGS.max_agents,
      },
    );
    checkRoles(template, options);
    if (settings.kickoff && goal.trim() === '')
      throw new Failure('invalid', 'This launch begins with a kickoff, which needs a goal.');
    const folder = existingFolder(typedPath(caller.cwd, options.repo ?? ''));
    const cast = (agent: TemplateAgent): Promise<Role> => castRole(template, ...recast(agent, options), caller, base);
    const [leader, ...others] = await Promise.all([
      cast({ ...template.leader, type: 'leader' }),
      ...template.agents.map(cast),
    ]);
    const usual =
      (template.agents.some(isOnDemand) || settings.kickoff || settings.stages?.length) &&
      runnerOf(template, { command: null }, options, base);
    const repository = options.workspace ? await inspectRepository(folder) : undefined;
    if (repository) await checkBranchesAreFree(name, repository);
    const newcomers = [leader, ...others].flatMap(({ entry }) =>
      Array(limitsOf(entry).min).fill({ placement: placementOf(entry.name, entry), type: entry.type }),
    );
    await berths.checkRoom(name, newcomers);

    terminals.warmUp();
    const team = await teams.create({
      ...{
        name,
        goal,
        settings,
        description: template.description,
        budgetCents: centsOf(options.budget ?? template.budget ?? 0),
      },
      members: [leader.member, ...others.map(({ member }) => member)],
    });
    if (settings.kickoff) await kickoffs.start(team, goal, template.tasks);
    else await createTasks(tasks, team, template.tasks);
    const site = { backend, user: caller.user, folder, repository };
    const starts = [leader, ...others].flatMap(({ entry, ingredients }) =>
      seatNames(entry, limitsOf(entry).min).map(async (name) => {
        try {
          await roleStarter.start(team, site, entry, { name, ingredients, askedAt });
          if (options.waitsForSetUp) await setUp.finished(team, name);
          return [];
        } catch (error) {
          return [`${name}: ${messageOf(error)}`];
        }
      }),
    );
    const failures = (await Promise.all(starts)).flat();
    // Only now, or the agents that are starting would be started on demand too.
    if (usual)
      await rosters.keep(team, {
        ...site,
        usual: { ...usual, ...options.placement },
        roles: others.map(({ entry }) => entry),
      });
    if (failures.length > 0)
      throw new Failure('failed', `Team ${name} was made, but not every agent started. ${failures.join(' ')}`);

    const agents = [leader, ...others].map(({ member }) => ({
      name: member.name,
      id: member.agentId,
      type: member.agentType,
    }));
    return { status: 'launched', team: name, template: template.name, backend, agents };
  }
}

function checkRoles({ leader, agents }: Template, { roles, placements }: LaunchOptions): void {
  const names = [leader, ...agents].map(({ name }) => name);
  const stranger = Object.keys({ ...roles, ...placements }).find((name) => !names.includes(name));
  if (stranger !== undefined) throw notFound('agent in the template', stranger, names);
}

/** A model or a profile that was meant for another CLI does not follow a role to the one chosen for it. */
function recast(agent: TemplateAgent, options: LaunchOptions): [TemplateAgent, LaunchOptions] {
  if (!options.roles || !Object.hasOwn(options.roles, agent.name)) return [agent, options];
  const { command = null, profile } = options.roles[agent.name] ?? {};
  return [
    { ...agent, command, profile, model: undefined },
    { ...options, profile },
  ];
}

/** The command is the agent's own, else the one given, else the profile's, else the template's. */
function runnerOf(
  template: Template,
  agent: Pick<TemplateAgent, 'command' | 'profile'>,
  options: LaunchOptions,
  base: Record<string, string>,
): { command: string[]; profile?: string } {
  const profile = agent.profile ?? options.profile;
  const given = options.command.length > 0 && !agent.profile ? options.command : undefined;
  return { command: agent.command ?? given ?? (profile ? commandOfProfile(profile, base) : template.command), profile };
}

async function castRole(
  template: Template,
  agent: TemplateAgent,
  options: LaunchOptions,
  caller: Caller,
  base: Record<string, string>,
): Promise<Role> {
  const { command, profile } = runnerOf(template, agent, options, base);
  const { skills } = await withRole(agent.role, { command, profile, skills: [] }, { env: base });
  const where = mergePlacements(agent, options.placement, options.placements?.[agent.name]);
  const placement = placementOf(agent.name, where);
  if (placement && !options.workspace) throw needsWorktree(placement);
  const ingredients = await gather({ command, profile, skills, placement, cwd: caller.cwd }, base);
  const type = typeWithRole(agent.type, agent.role);
  const member = newMember({ name: agent.name, user: caller.user, agentType: type });
  return { entry: { ...agent, ...where, type, command: ingredients.command, profile }, member, ingredients };
}
