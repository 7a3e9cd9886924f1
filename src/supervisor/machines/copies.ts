import { mkdir, rename } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Failure, hasCode } from '../../core/failure';
import { shortId } from '../../core/ids';
import { PERSON } from '../../core/teams/team';
import type { Features } from '../features';
import { git } from '../git/git';
import { isAncestor, splitNul } from '../git/repository';
import {
  captureWork,
  keepOnBranch,
  receiveCommit,
  restoreWork,
  stampOf,
  type WorkState,
  workStateSchema,
} from '../git/transfer';
import { readText, writeText } from '../store/files';
import type { Team } from '../teams/team';
import type { Place } from './shared-commits';

/**
 * Moves code between an agent's worktree on a worker and its worktree here. While it runs there, this one is a copy
 * that follows, so the merge queue, the diffs and the radar read it as they read any other.
 */
export class Copies {
  constructor(private readonly needs: Pick<Features, 'machines' | 'workspaces' | 'mail' | 'sharedCommits'>) {}

  /** Makes the worktree there as the one here is, edits included, and gives its path. */
  send(team: Team, agent: string, place: Place): Promise<string> {
    const { machines, workspaces, sharedCommits } = this.needs;
    return workspaces.exclusive(team, agent, async () => {
      const worktree = workspaces.folderOf(team, agent);
      const [state, identity, shallowFile] = await Promise.all([
        captureWork(worktree),
        git(worktree, ['config', '-z', '--get-regexp', String.raw`^user\.(name|email)$`], { expect: [1] }),
        git(worktree, ['rev-parse', '--git-path', 'shallow']),
      ]);
      await writeText(stampFile(team, agent), stampOf(state));
      const { cwd } = await machines.on(place.worker)('berth.open', {
        berth: place.berth,
        team: team.name,
        branch: workspaces.get(team, agent).branch_name,
        state,
        settings: Object.fromEntries(identity.split('\0').flatMap((entry) => (entry ? [entry.split('\n')] : []))),
        shallow: readText(resolve(worktree, shallowFile)),
      });
      await sharedCommits.sendTeamBranch(team, place, { isFirst: true });
      return String(cwd);
    });
  }

  /** Brings the copy up to date. The caller holds the worktree's lock. */
  async fetch(team: Team, agent: string, place: Place): Promise<void> {
    const { workspaces } = this.needs;
    const theirs = await this.#capture(place);
    const last = readText(stampFile(team, agent));
    if (!theirs || stampOf(theirs) === last) return;
    const worktree = workspaces.folderOf(team, agent);
    const [ours] = await Promise.all([captureWork(worktree), this.#receive(worktree, place, theirs)]);
    if (![last, stampOf(theirs)].includes(stampOf(ours))) {
      const branch = await keepOnBranch(worktree, team.name, agent, ours.edits);
      const content = `${worktree} is a copy of what ${agent} has on ${place.worker}. What was changed in it here is now on the branch ${branch}.`;
      await this.needs.mail.notify(team, PERSON, content);
    }
    await restoreWork(worktree, theirs, { found: ours, listsNewFiles: true });
    await this.#putAsideUncovered(team, agent, worktree);
    await writeText(stampFile(team, agent), stampOf(theirs));
  }

  /** For a run that we gave up: what it did since goes on a branch, where it completes nothing and overwrites nothing. */
  async keepLateWork(team: Team, agent: string, place: Place): Promise<void> {
    const { workspaces, mail } = this.needs;
    const theirs = await this.#capture(place);
    if (!theirs || stampOf(theirs) === readText(stampFile(team, agent))) return;
    const { root } = workspaces.repositoryOf(team);
    await this.#receive(root, place, theirs);
    const copy = workspaces.present(team, agent);
    if (copy && (await isAncestor(copy.worktree_path, theirs.edits, 'HEAD'))) return;
    const branch = await keepOnBranch(root, team.name, agent, theirs.edits);
    const content = `${agent} went on working on ${place.worker} while it was unreachable. That work is on the branch ${branch}. It has not been merged, and completes no task.`;
    for (const reader of new Set([PERSON, team.leader.name])) await mail.notify(team, reader, content);
  }

  /** Once an agent stops ignoring a file of the copy, such as `.env`, it would pass for its work and be sent to it. */
  async #putAsideUncovered(team: Team, agent: string, worktree: string): Promise<void> {
    const untracked = ['ls-files', '-z', '--others', '--exclude-standard', '--directory', '--no-empty-directory'];
    const paths = splitNul(await git(worktree, untracked));
    if (paths.length === 0) return;
    const folder = team.sidePath('put-aside', `${agent}-${shortId()}`);
    for (const path of paths) {
      await mkdir(dirname(resolve(folder, path)), { recursive: true });
      await rename(resolve(worktree, path), resolve(folder, path));
    }
    const content = `${agent} no longer ignores ${paths.join(', ')}. So that it stays on this machine, what ${worktree} had of that was moved to ${folder}.`;
    await this.needs.mail.notify(team, PERSON, content);
  }

  async #capture({ worker, berth }: Place): Promise<WorkState | undefined> {
    return workStateSchema.optional().parse(await this.needs.machines.on(worker)('berth.capture', { berth }));
  }

  #receive(repo: string, { worker, berth }: Place, { edits: commit }: WorkState): Promise<void> {
    return receiveCommit(repo, commit, (known, write) =>
      this.needs.machines.on(worker)(
        'code.give',
        { berth, commit, known },
        { onEvent: (chunk) => write(chunk) as never },
      ),
    );
  }
}

/** Says how the copy was left, which tells a change that was made to it here. */
const stampFile = (team: Team, agent: string): string => team.sidePath('copies', agent);

export function unreachable(team: Team, agent: string, worker: string): Failure {
  const advice = `Wait for it, or go on with what has been fetched: clawteam agent stop ${team.name} ${agent}`;
  return new Failure('conflict', `The work of ${agent} is on ${worker}, which is unreachable. ${advice}`);
}

export function ignoreIfUnreachable(error: unknown): undefined {
  if (!hasCode(error, 'disconnected')) throw error;
}
