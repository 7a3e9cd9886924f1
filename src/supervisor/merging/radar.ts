import { type Clash, clashSchema } from '../../core/merging/work';
import { teamBranch, type Workspace } from '../../core/workspaces/workspace';
import { Alarm } from '../async/alarm';
import type { Features } from '../features';
import { mergeTrees } from '../git/commits';
import { FATAL, git } from '../git/git';
import { fingerprint, splitNul } from '../git/repository';
import { snapshot } from '../git/snapshot';
import { jsonFiles, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';

/** Lets a burst of turns end before looking. */
const AFTER_TURN_MS = 1000;
/** Worktrees are never watched, so one that is being worked in is looked at this often. */
const WHILE_WORKING_MS = 30_000;

/** What a worktree holds that the team branch does not. */
interface Sighting {
  fingerprint: string;
  commit: string;
  files: Set<string>;
}

interface RadarState {
  clashes: RecordFolder<Clash>;
  sightings: Map<string, Sighting>;
  /** The agents that may have changed a file since they were last looked at. */
  stale: Set<string>;
  alarm: Alarm;
  dueAt: number;
}

/** Tells two agents, and the window, when their worktrees would conflict. It runs only after an agent has worked. */
export class Radar {
  readonly #state: (team: Team) => RadarState;

  constructor(private readonly needs: Pick<Features, 'teams' | 'agents' | 'tasks' | 'workspaces' | 'mail'>) {
    const { teams, agents, tasks } = needs;
    this.#state = teams.attach(async (team) => ({
      clashes: await team.openFolder({
        path: team.sidePath('clashes'),
        naming: jsonFiles(),
        schema: clashSchema,
        onChange: (key, clash) => team.live.publish('clashes', key, clash),
      }),
      sightings: new Map(),
      stale: new Set(),
      alarm: new Alarm(() => team.inBackground(() => team.locks.run('radar', () => this.#sweep(team)))),
      dueAt: Number.POSITIVE_INFINITY,
    }));
    agents.changed.on((team, { name, state, branch }, previous) => {
      if (branch && state !== previous?.state)
        this.#lookIn(team, name, state === 'working' ? WHILE_WORKING_MS : AFTER_TURN_MS);
    });
    tasks.changed.on((team, task, previous) => {
      if (task?.work && task.status !== previous?.status) this.#lookIn(team, task.work.agent, AFTER_TURN_MS);
    });
  }

  #lookIn(team: Team, agent: string, delayMs: number): void {
    const state = this.#state(team);
    state.stale.add(agent);
    state.dueAt = Math.min(state.dueAt, Date.now() + delayMs);
    state.alarm.set(state.dueAt);
  }

  async #sweep(team: Team): Promise<void> {
    const { agents, workspaces } = this.needs;
    const state = this.#state(team);
    state.dueAt = Number.POSITIVE_INFINITY;
    const live = agents.running(team).flatMap(({ name }) => workspaces.present(team, name) ?? []);
    // One at a time, to leave the machine to the agents.
    for (const workspace of live.length > 1 ? live : []) await this.#sight(team, workspace);

    const found = new Map<string, Clash>();
    for (const [index, one] of live.entries()) {
      for (const other of live.slice(index + 1).filter(({ repo_root }) => repo_root === one.repo_root)) {
        const pair = [one.agent_name, other.agent_name].sort() as [string, string];
        const files = await conflictsBetween(
          one.repo_root,
          ...(pair.map((name) => state.sightings.get(name)) as [Sighting, Sighting]),
        );
        if (files.length > 0) found.set(pair.join('+'), { agents: pair, files });
      }
    }
    await this.#report(team, found);
    for (const { name, state: doing } of team.live.view.agents.values())
      if (doing === 'working' && live.length > 1) this.#lookIn(team, name, WHILE_WORKING_MS);
  }

  async #sight(team: Team, { agent_name: agent, worktree_path: worktree }: Workspace): Promise<void> {
    const { sightings, stale } = this.#state(team);
    const known = sightings.get(agent);
    const isStale = stale.delete(agent) || !known;
    if (!isStale) return;
    const print = await fingerprint(worktree);
    const isSame = known?.fingerprint === print;
    // However the team branch grows, it goes on holding what it holds.
    if (isSame && known.files.size === 0) return;
    const commit = isSame ? known.commit : await snapshot(worktree);
    const sinceFork = ['--name-only', '--no-renames', '-z', `refs/heads/${teamBranch(team.name)}...${commit}`, '--'];
    const files = new Set(splitNul(await git(worktree, ['diff', ...sinceFork], { expect: [FATAL] })));
    sightings.set(agent, { fingerprint: print, commit, files });
  }

  async #report(team: Team, found: Map<string, Clash>): Promise<void> {
    const { clashes } = this.#state(team);
    for (const key of [...clashes.records.keys()]) if (!found.has(key)) await clashes.remove(key);
    for (const [key, clash] of found) {
      const known = clashes.records.get(key)?.files ?? [];
      if (known.join('\0') === clash.files.join('\0')) continue;
      await clashes.put(key, clash);
      const news = clash.files.filter((file) => !known.includes(file));
      for (const [agent, other] of news.length > 0 ? [clash.agents, clash.agents.toReversed()] : []) {
        const content = `Your work and ${other}'s would conflict in ${news.join(', ')}. Agree who changes what, or expect to resolve it when the second of you completes.`;
        await this.needs.mail.notify(team, agent ?? '', content);
      }
    }
  }
}

/** Git is asked only about worktrees that touch a file in common. */
async function conflictsBetween(repo: string, one: Sighting, other: Sighting): Promise<string[]> {
  const shared = new Set([...one.files].filter((file) => other.files.has(file)));
  if (shared.size === 0) return [];
  return (await mergeTrees(repo, one.commit, other.commit)).conflicts.filter((file) => shared.has(file));
}
