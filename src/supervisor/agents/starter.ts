import type { Agent } from '../../core/agents/agent';
import { Failure } from '../../core/failure';
import { longId } from '../../core/ids';
import { MAX_RUNNING_AGENTS } from '../../core/limits';
import { rulesOf } from '../../core/permissions/rules';
import { type Profile, profileVariables } from '../../core/profiles/profile';
import type { Environment } from '../../core/protocol/messages';
import { validate } from '../../core/schema';
import { notFound } from '../../core/suggest';
import { SPOOL_VARIABLE } from '../../wire/spool';
import { adapterFor, isScripted } from '../adapters';
import { readConfig } from '../config/config';
import type { Features } from '../features';
import { hashToken, newToken, TOKEN_VARIABLE } from '../identity/token';
import { keysFor, passedVariables } from '../keys/profile-keys';
import { timestamp } from '../store/clock';
import { readText } from '../store/files';
import type { Team } from '../teams/team';
import { findCommand, inheritable, isPath } from './environment';
import { type LaunchOrder, type Prepared, prepareLaunch } from './launch';
import type { Process, StartTerms } from './processes';
import { promptFor } from './prompt';
import { type Recipe, type Remote, runSchema } from './run';
import { Shim } from './shim';
import { readSkills } from './skills';

/** All that a recipe needs from outside. Finding it makes nothing, so a launch can fail here at no cost. */
export interface Ingredients {
  file: string;
  /** As given, but with a relative path made absolute, so that it works from a worktree too. */
  command: string[];
  /** The environment before the profile's additions. */
  base: Record<string, string>;
  /** For another machine, only what is to be added to the environment there. */
  env: Record<string, string>;
  /** The variables that its placement passes. */
  passed: Record<string, string>;
  profile?: Profile;
  systemPrompt?: string;
}

export interface StartOptions extends StartTerms {
  resume?: boolean;
  /** The count of restarts after a crash, with this one. */
  restarts?: number;
  /** It has run before, which its prompt tells it. */
  isRestart?: boolean;
  remote?: Remote;
}

const factsSchema = runSchema
  .pick({ conversation: true, promptToPaste: true, wakesByTyping: true, isMetered: true })
  .strip();

export async function gather(
  recipe: Pick<Recipe, 'command' | 'profile' | 'skills' | 'cwd' | 'placement'>,
  base: Record<string, string>,
): Promise<Ingredients> {
  const [command = '', ...args] = recipe.command;
  const profile = recipe.profile === undefined ? undefined : findProfile(recipe.profile, base);
  const passed = await passedVariables(recipe.placement?.variables ?? [], base);
  const env = {
    ...(recipe.placement ? passed : base),
    ...(profile &&
      inheritable(profileVariables(profile, await keysFor(profile, base), adapterFor(recipe.command).endpoint))),
  };
  // Another machine looks for the command itself.
  const file = recipe.placement ? command : await findCommand(command, recipe.cwd, env);
  return {
    file,
    command: [isPath(command) ? file : command, ...args],
    base,
    env,
    passed,
    profile,
    systemPrompt: await readSkills(recipe.skills, base),
  };
}

export function findProfile(name: string, env: Environment): Profile {
  const profiles = new Map(Object.entries(readConfig(env).profiles));
  const profile = profiles.get(name);
  if (!profile) throw notFound('profile', name, profiles.keys());
  return profile;
}

/** Turns a recipe into a running process, with its prompt, its identity and `clawteam` on its PATH. */
export class Starter {
  readonly #shim: Shim;
  readonly #bases = new WeakMap<Team, Map<string, Environment>>();

  constructor(
    dataDir: string,
    private readonly needs: Pick<Features, 'agents' | 'terminals' | 'sessions' | 'spools' | 'machines'>,
  ) {
    this.#shim = new Shim(dataDir);
  }

  /** The environment that an agent was last started from. It is in memory only, so it ends with this supervisor. */
  baseOf(team: Team, agent: string): Environment | undefined {
    return this.#bases.get(team)?.get(agent);
  }

  /** An environment in which `clawteam` is ours, and works on this data folder. */
  withCli(env: Record<string, string>): Promise<Record<string, string>> {
    return this.#shim.addTo(env);
  }

  checkRoom(newcomers: number, inTeam: { running: number; limit: number }): void {
    if (inTeam.running + newcomers > inTeam.limit) {
      throw new Failure(
        'limit',
        `A team may run ${inTeam.limit} agents at once. Stop one, or raise the max_agents setting.`,
      );
    }
    if (this.needs.terminals.runningCount + newcomers > MAX_RUNNING_AGENTS) {
      throw new Failure('limit', `One supervisor may run ${MAX_RUNNING_AGENTS} agents at once. Stop some first.`);
    }
  }

  async start(
    team: Team,
    recipe: Recipe,
    ingredients: Ingredients,
    { resume, restarts = 0, isRestart = false, remote, ...terms }: StartOptions = {},
  ): Promise<Agent> {
    const { agents, sessions } = this.needs;
    const { name } = recipe;
    const { profile, systemPrompt } = ingredients;
    const token = newToken(team.name, name);
    const previous = agents.lookUpRun(team, name);
    const placed = { ...recipe, cwd: remote?.cwd ?? recipe.cwd };
    const isWoken =
      recipe.backend === 'pty' && Boolean(adapterFor(recipe.command).reportsState || profile?.wake_by_typing);
    const order = {
      ...{ recipe: placed, profile, systemPrompt, previous },
      prompt: recipe.task === undefined ? undefined : promptFor(team, placed, { isWoken, isRestart }),
      rules: rulesOf(recipe.permissions, team.settings),
      guarded: team.settings.guarded,
      env: { ...ingredients.env, ...identityOf(team, placed, token) },
      session: resume ? sessions.lookUp(team, name) : undefined,
    };
    const { run: facts, ...process } = await (remote
      ? this.#prepareOn(remote, order)
      : this.#prepareHere(team, order, ingredients.file));
    if (facts.conversation) await sessions.remember(team, name, facts.conversation.id);
    const run = {
      ...recipe,
      ...facts,
      restarts,
      remote,
      terminalId: longId(),
      tokenHash: hashToken(token),
      startedAt: timestamp(),
    };
    this.#bases.getOrInsert(team, new Map()).set(name, ingredients.base);
    return agents.processes.start(team, run, process, terms);
  }

  async #prepareHere(team: Team, order: LaunchOrder, file: string): Promise<Prepared & Process> {
    const { name } = order.recipe;
    const env = { ...(await this.withCli(order.env)), [SPOOL_VARIABLE]: await this.needs.spools.provide(team, name) };
    return { file, ...(await prepareLaunch({ ...order, env }, team.sidePath('launch', name))) };
  }

  async #prepareOn({ worker, berth }: Remote, order: LaunchOrder): Promise<Prepared & Process> {
    const { command } = order.recipe;
    const script = isScripted(command) ? readText(command.at(-1) ?? '') : undefined;
    const prepared = await this.needs.machines.on(worker)('launch.prepare', { berth, order, script });
    // A worker has no say in the rest of the run's record, such as its permissions.
    return { ...prepared, run: validate(factsSchema, prepared.run) };
  }
}

function identityOf(team: Team, recipe: Recipe, token: string): Record<string, string> {
  const member = team.member(recipe.name, recipe.user);
  return {
    ...adapterFor(recipe.command).env,
    [TOKEN_VARIABLE]: token,
    CLAWTEAM_TEAM_NAME: team.name,
    CLAWTEAM_AGENT_NAME: member.name,
    CLAWTEAM_AGENT_ID: member.agentId,
    CLAWTEAM_AGENT_TYPE: member.agentType,
    CLAWTEAM_AGENT_LEADER: member === team.leader ? '1' : '0',
    CLAWTEAM_WORKSPACE_DIR: recipe.cwd,
  };
}
