import { type Agent, describeExit } from '../../core/agents/agent';
import { Failure, messageOf } from '../../core/failure';
import { longId } from '../../core/ids';
import { codeBlock } from '../../core/text';
import type { Workspace } from '../../core/workspaces/workspace';
import { baseEnvironment } from '../agents/environment';
import { type Recipe, type Remote, type Run, recipeSchema } from '../agents/run';
import { gather, type Ingredients, type StartOptions } from '../agents/starter';
import type { Features } from '../features';
import { ignoredPaths } from '../git/repository';
import { unprivileged } from '../identity/unprivileged';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';
import { portVariables } from './ports';
import { setUpProcess, takeExported } from './set-up-script';

const LOG_LINES = 15;

/**
 * Starts an agent in a worktree that is ready to work in. The set-up commands run first, in the agent's place, so its
 * tile shows their output, a failure leaves their log there, and restarting the agent is the retry.
 */
export class SetUp {
  /** What each agent's set-up exported. No environment is stored, so after a restart such a set-up runs again. */
  readonly #exported: (team: Team) => Map<string, Record<string, string>>;
  readonly #waiting = new Map<string, Ingredients>();

  constructor(
    private readonly needs: Pick<Features, 'teams' | 'agents' | 'starter' | 'workspaces' | 'machines' | 'berths'>,
  ) {
    this.#exported = needs.teams.attach(async () => new Map());
    needs.agents.setUpPassed.on((team, run) => team.inBackground(() => this.#goOn(team, run)));
  }

  start(team: Team, recipe: Recipe, ingredients: Ingredients, options: StartOptions = {}): Promise<Agent> {
    const { agents, berths } = this.needs;
    const previous = agents.lookUpRun(team, recipe.name);
    return berths.withBerth(team, recipe, ingredients, (remote) => {
      // A conversation stays on the machine on which it was had.
      const resume = options.resume && remote?.worker === previous?.remote?.worker;
      return this.#start(team, recipe, ingredients, { ...options, resume, remote });
    });
  }

  async #start(team: Team, recipe: Recipe, ingredients: Ingredients, options: StartOptions): Promise<Agent> {
    const { agents, starter, workspaces, machines } = this.needs;
    const { remote } = options;
    const workspace = recipe.branch ? workspaces.lookUp(team, recipe.name) : undefined;
    const previous = agents.lookUpRun(team, recipe.name);
    const isRestart = previous?.setUp ? previous.setUp.isRestart : previous !== undefined;
    if (!workspace || !this.#isDue(team, workspace, remote)) {
      const env = {
        ...ingredients.env,
        ...portVariables(workspace?.port),
        ...this.#exported(team).get(exportsKey(recipe.name, remote)),
        ...(recipe.gpu && { CUDA_VISIBLE_DEVICES: recipe.gpu }),
      };
      return starter.start(team, recipe, { ...ingredients, env }, { ...options, isRestart });
    }
    const { resume = false, restarts = 0 } = options;
    const ignoredBefore = await ignoredPaths(workspace.worktree_path);
    const run = {
      ...recipe,
      restarts,
      remote,
      terminalId: longId(),
      tokenHash: '',
      startedAt: timestamp(),
      setUp: { resume, isRestart, ignoredBefore },
    };
    const env = environmentFor(workspace, ingredients, remote);
    const commands = team.settings.setup;
    const process = await (remote
      ? machines.on(remote.worker)('setUp.prepare', { berth: remote.berth, commands, env })
      : setUpProcess(commands, environmentFile(team, run), env));
    this.#waiting.set(run.terminalId, ingredients);
    return agents.processes.start(team, run, process, options);
  }

  /** Resolves once the agent itself runs, and fails with the log if its set-up does. */
  async finished(team: Team, name: string): Promise<Agent> {
    const { agents } = this.needs;
    await team.until({ signal: team.closing }, () =>
      agents.run(team, name).setUp && !agents.run(team, name).exit ? undefined : true,
    );
    const run = agents.run(team, name);
    if (run.setUp && !run.exit)
      throw new Failure('failed', `The supervisor is closing. ${name} will start when its set-up ends.`);
    if (run.setUp)
      throw new Failure(
        'failed',
        `${this.describeFailure(team, run).summary} Retry with "clawteam agent restart ${team.name} ${name}". ${this.#log(team, run)}`,
      );
    return agents.get(team, name);
  }

  describeFailure(team: Team, run: Run): { summary: string; body: string } {
    const exit = this.needs.agents.savedScreen(team, run)?.exit ?? {};
    return {
      summary: run.setUp?.failure ?? `The set-up of ${run.name} ${describeExit(exit)}.`,
      body: codeBlock(this.#log(team, run)),
    };
  }

  #log(team: Team, run: Run): string {
    return (this.needs.agents.savedScreen(team, run)?.text ?? '').trimEnd().split('\n').slice(-LOG_LINES).join('\n');
  }

  #isDue(team: Team, { agent_name, set_up: done }: Workspace, remote: Remote | undefined): boolean {
    const isKnown = this.#exported(team).has(exportsKey(agent_name, remote));
    return team.settings.setup.length > 0 && (remote ? !isKnown : !done || (done.exports && !isKnown));
  }

  async #takeResults(team: Team, run: Run, ingredients: Ingredients): Promise<void> {
    const { workspaces, machines } = this.needs;
    const { name, remote, setUp } = run;
    const workspace = workspaces.get(team, name);
    const env = environmentFor(workspace, ingredients, remote);
    const exported = remote
      ? await machines.on(remote.worker)('setUp.exported', { berth: remote.berth, env })
      : takeExported(environmentFile(team, run), env);
    this.#exported(team).set(exportsKey(name, remote), exported);
    if (remote) return;
    const made = (await ignoredPaths(workspace.worktree_path)).filter((path) => !setUp?.ignoredBefore.includes(path));
    await workspaces.amend(team, name, {
      set_up: { exports: Object.keys(exported).length > 0, made: [...(workspace.set_up?.made ?? []), ...made] },
    });
  }

  async #goOn(team: Team, run: Run): Promise<void> {
    const { agents } = this.needs;
    const { name, terminalId, restarts, setUp } = run;
    try {
      const recipe = recipeSchema.parse(run);
      const ingredients = this.#waiting.get(terminalId) ?? (await gather(recipe, await baseEnvironment()));
      await this.#takeResults(team, run, ingredients);
      await agents.processes.handOver(team, run, () =>
        this.start(team, recipe, ingredients, { replace: true, resume: setUp?.resume, restarts }),
      );
    } catch (error) {
      await agents.processes.giveUp(team, run, `${name} could not start after its set-up: ${messageOf(error)}`);
    } finally {
      this.#waiting.delete(terminalId);
    }
  }
}

/** Puts a failed set-up in the queue, where approving retries it. */
export function reportFailedSetUps({ agents, alerts, setUp }: Pick<Features, 'agents' | 'alerts' | 'setUp'>): void {
  agents.exiting.add(
    (team, run) =>
      run.setUp && !run.wasStopped && alerts.raise(team, { agents: [run.name], ...setUp.describeFailure(team, run) }),
  );
}

function environmentFor(
  { port, repo_root }: Workspace,
  { base, passed }: Ingredients,
  remote?: Remote,
): Record<string, string> {
  if (remote) return { ...unprivileged(passed, base), ...portVariables(port) };
  return { ...unprivileged(base), ...portVariables(port), CLAWTEAM_REPO_ROOT: repo_root };
}

/** Each machine that an agent runs on needs a set-up of its own. */
const exportsKey = (agent: string, remote: Remote | undefined): string => `${agent} ${remote?.worker ?? ''}`;

const environmentFile = (team: Team, { name }: Run): string => team.sidePath(`${name}.exported`);
