import { existsSync } from 'node:fs';
import { Failure, messageOf } from '../../core/failure';
import { nextToMerge, reviewerOf, type TaskWithWork } from '../../core/merging/queue-order';
import type { Work } from '../../core/merging/work';
import { roleOf } from '../../core/staffing/roster';
import { changeStatus } from '../../core/tasks/rules';
import type { Task } from '../../core/tasks/task';
import { repositoryOf, teamBranch } from '../../core/workspaces/workspace';
import type { Features } from '../features';
import { mergeCommits } from '../git/commits';
import { inRepositoryQueue } from '../git/git';
import { isAncestor } from '../git/repository';
import { timestamp } from '../store/clock';
import type { TaskChange } from '../tasks/tasks';
import type { Team } from '../teams/team';
import { ensureTeamBranch } from '../workspaces/team-tip';
import { removeGatesFolder, runGates } from './gates';
import { pinWork } from './pin-work';
import { amendWork } from './reviews';
import { moveTeamBranch } from './team-branch';

const CONFLICT = "The work conflicts with the team's";

type Needs = Pick<Features, 'teams' | 'tasks' | 'workspaces' | 'terminals' | 'starter' | 'reviews' | 'removals'>;

/** Takes completed work through the gates and the review onto the team branch, one merge at a time. */
export class MergeQueue {
  /** The work whose gates are running, and how to cut them short. */
  readonly #checking = new WeakMap<Team, { taskId: string; controller: AbortController }>();
  /** Tasks whose agent is still in its `task update`, and hears of a failure there rather than by mail. */
  readonly #awaited = new Set<string>();
  /** Teams that are being removed. */
  readonly #halted = new WeakSet<Team>();

  constructor(private readonly needs: Needs) {
    const { teams, tasks } = needs;
    tasks.completion = (team, task, change) => this.#handIn(team, task, change);
    tasks.changed.on((team, task, previous) => {
      const running = this.#checking.get(team);
      if (running && running.taskId === previous?.id && task?.work?.stage !== 'checking') running.controller.abort();
      if (task?.work?.stage !== previous?.work?.stage) team.inBackground(() => this.#drain(team));
    });
    teams.opened.on((team) => team.inBackground(() => this.#drain(team)));
    teams.stopping.add(async (team) => {
      this.#halted.add(team);
      this.#checking.get(team)?.controller.abort();
      await team.locks.run('merge queue', () => removeGatesFolder(team));
    });
  }

  /** False if there is no code to wait for, so the task is simply completed. */
  async #handIn(team: Team, task: Task, { actor, force }: TaskChange): Promise<boolean> {
    const { tasks, workspaces } = this.needs;
    const agent = task.lockedBy || task.owner || actor;
    // An experiment's code counts by its result, and most of it must never be merged.
    if (roleOf(team.live.view.roster.get(team.name)?.roles ?? [], agent)?.from === 'best') return false;
    const workspace = workspaces.lookUp(team, agent);
    if (!workspace && !force) await this.#checkNothingWasRemoved(team, task, agent);
    // A record that outlived both its worktree and its repository leaves nothing to merge.
    if (!workspace || !(workspaces.present(team, agent) || existsSync(workspace.repo_root))) return false;
    const repo = workspace.repo_root;
    const tip = await ensureTeamBranch(team, repositoryOf(workspace));
    const commit = await pinWork(workspaces, team, workspace, { subject: task.subject, tip });
    if (!commit || (await isAncestor(repo, commit, tip))) return false;

    this.#halted.delete(team);
    const isImmediate =
      team.settings.gates.length === 0 && reviewerOf(tasks.get(team, task.id), team.settings) === 'none';
    if (isImmediate) this.#awaited.add(task.id);
    try {
      await tasks.change(team, task.id, (current) => queued(current, { agent, repo, commit }), actor);
      if (isImmediate) await this.#drain(team);
    } finally {
      this.#awaited.delete(task.id);
    }
    const { work } = tasks.get(team, task.id);
    if (!isImmediate || work?.stage !== 'returned') return true;
    const { reason = '' } = work;
    throw new Failure('conflict', reason.startsWith(CONFLICT) ? `${reason}. ${adviceOn(team)}` : reason);
  }

  /** A cleanup may have been meant to discard the work, so that is neither merged unasked nor passed over. */
  async #checkNothingWasRemoved(team: Team, task: Task, agent: string): Promise<void> {
    const { workspaces, removals } = this.needs;
    if (!workspaces.haveBegun(team) || !(await removals.tookWorkOf(team, agent, task.createdAt))) return;
    const advice = `Bring it back with "clawteam workspace recover ${team.name} ${agent}", or force the task to complete without it.`;
    throw new Failure('needs-force', `The worktree of ${agent} was removed with work that is not merged. ${advice}`);
  }

  #drain(team: Team): Promise<void> {
    return team.locks.run('merge queue', async () => {
      for (let next = this.#next(team); next; next = this.#next(team)) {
        const controller = new AbortController();
        const signal = AbortSignal.any([controller.signal, team.closing]);
        try {
          await this.#advance(team, next, controller, signal);
        } catch (error) {
          const isTold = this.#awaited.has(next.id);
          if (!signal.aborted) await this.needs.reviews.sendBack(team, next, { reason: messageOf(error) }, { isTold });
        } finally {
          this.#checking.delete(team);
        }
      }
    });
  }

  #next(team: Team): TaskWithWork | undefined {
    return team.isClosed || this.#halted.has(team) ? undefined : nextToMerge(team.live.view.tasks.values());
  }

  /** Takes one task a stage further. Each write applies only if the task still holds the same work. */
  async #advance(team: Team, task: TaskWithWork, controller: AbortController, signal: AbortSignal): Promise<void> {
    const { tasks, workspaces } = this.needs;
    const { work } = task;
    const tip = await ensureTeamBranch(team, { ...workspaces.repositoryOf(team), root: work.repo });
    const merge = await mergeCommits(work.repo, tip, work.commit, `Merge ${work.agent}: ${task.subject}`);
    if ('conflicts' in merge) {
      const setback = { reason: `${CONFLICT} in ${merge.conflicts.join(', ')}` };
      return this.needs.reviews.sendBack(team, task, setback, {
        advice: adviceOn(team),
        isTold: this.#awaited.has(task.id),
      });
    }
    const amend = (fields: Partial<Work>): Promise<boolean> => amendWork(tasks, team, task, fields);
    if (merge.commit !== tip) {
      const range = { from: tip, to: merge.commit };
      if (team.settings.gates.length > 0 && work.checkedOn !== tip && !work.skipsGates) {
        if (!(await amend({ stage: 'checking', range }))) return;
        this.#checking.set(team, { taskId: task.id, controller });
        const setback = await runGates(this.needs, team, { work, merged: merge.commit, signal });
        this.#checking.delete(team);
        if (setback) return this.needs.reviews.sendBack(team, task, setback, { canBeAccepted: true });
      }
      if (!(await amend({ range, checkedOn: tip, gates: work.skipsGates ? [] : team.settings.gates }))) return;
      if (reviewerOf(task, team.settings) !== 'none' && !work.isReviewed)
        return this.needs.reviews.request(team, task, range);
      // If a landing has moved the branch meanwhile, the task stays queued and is merged again.
      if (!(await inRepositoryQueue(work.repo, () => moveTeamBranch(work.repo, team, range)))) return;
    }
    await tasks.change(team, task.id, (current) =>
      current.work?.commit === work.commit && current.work.stage
        ? withStatus(current, 'completed', work.agent)
        : current,
    );
  }
}

function adviceOn(team: Team): string {
  return `Run "git merge ${teamBranch(team.name)}" in your worktree, resolve the conflicts, commit, and complete the task again.`;
}

/** Work that comes again keeps its place and its count of failures, but nothing that was said of the old commit. */
function queued(task: Task, pinned: Pick<Work, 'agent' | 'repo' | 'commit'>): Task {
  const earlier = task.work?.stage ? task.work : undefined;
  const work = {
    ...pinned,
    stage: 'queued',
    handedInAt: earlier?.handedInAt ?? timestamp(),
    failures: earlier?.failures ?? 0,
    setbacks: earlier?.setbacks,
  } as const;
  return { ...(task.status === 'in_progress' ? task : withStatus(task, 'in_progress', pinned.agent)), work };
}

function withStatus(task: Task, status: Task['status'], actor: string): Task {
  return changeStatus(task, { status, actor, force: true, now: timestamp(), isDead: () => false });
}
