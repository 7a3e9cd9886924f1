import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CallFunction } from '../core/protocol/client';
import type { HandlersOf } from '../core/protocol/dispatch-by-name';
import { Locks } from '../supervisor/async/locks';
import { commitAll } from '../supervisor/git/commits';
import { git, gitSaysYes, inRepositoryQueue } from '../supervisor/git/git';
import { isInPlace } from '../supervisor/git/repository';
import { captureWork, keepOnBranch, receiveCommit, restoreWork, sendCommit, stampOf } from '../supervisor/git/transfer';
import type { SupervisorCommands, WorkerCommands } from '../supervisor/machines/link-commands';
import { bringIn } from '../supervisor/merging/team-branch';
import { writeText } from '../supervisor/store/files';
import { foldersOf } from './folders';

type CodeCommand = `code.${'give' | 'take'}` | `berth.${'open' | 'capture' | 'commit' | 'bringIn'}`;

/** A call that a broken link cut off may still be running when its retry comes. */
const locks = new Locks();

/** The git side of a worker: the agents' real worktrees, changed by the code that changes local ones. */
export function codeHandlers(
  dataDir: string,
  call: CallFunction<SupervisorCommands>,
): HandlersOf<Pick<WorkerCommands, CodeCommand>> {
  const receive = (berth: string, commit: string): Promise<void> =>
    receiveCommit(foldersOf(dataDir, berth).repo, commit, (known, write) =>
      call('code.give', { berth, commit, known }, { onEvent: (chunk) => write(chunk) as never }),
    );
  const inWorktree = <T>(berth: string, work: (worktree: string) => Promise<T>): Promise<T> =>
    locks.run(berth, () => work(foldersOf(dataDir, berth).worktree));

  return {
    'code.give': ({ berth, commit, known }, { emit }) =>
      sendCommit(foldersOf(dataDir, berth).repo, commit, known, emit),

    'code.take': ({ berth, commit, branch }) => {
      const { repo } = foldersOf(dataDir, berth);
      return inRepositoryQueue(repo, async () => {
        await receive(berth, commit);
        if (branch) await git(repo, ['update-ref', `refs/heads/${branch}`, commit]);
      });
    },

    'berth.open': ({ berth, team, branch, state, settings, shallow }) =>
      inWorktree(berth, async (worktree) => {
        const { repo, agent } = foldersOf(dataDir, berth);
        const isNew = !isInPlace(worktree);
        await inRepositoryQueue(repo, async () => {
          if (!existsSync(join(repo, 'HEAD'))) await makeRepository(repo, settings);
          if (shallow) await writeText(join(repo, 'shallow'), shallow);
          await receive(berth, state.edits);
          if (!isNew) return;
          await git(repo, ['update-ref', `refs/heads/${branch}`, state.head]);
          await git(repo, ['worktree', 'add', '--quiet', '--force', worktree, branch]);
        });
        const found = isNew ? undefined : await captureWork(worktree);
        if (found ? stampOf(found) === stampOf(state) : state.edits === state.head) return { cwd: worktree };
        if (found) await keepOnBranch(repo, team, agent, found.edits);
        await restoreWork(worktree, state, { found });
        return { cwd: worktree };
      }),

    'berth.capture': ({ berth }) =>
      inWorktree(berth, async (worktree) => (isInPlace(worktree) ? captureWork(worktree) : undefined)),
    'berth.commit': ({ berth, message }) =>
      inWorktree(berth, (worktree) => commitAll(worktree, message, async () => [])),
    'berth.bringIn': ({ berth, team }) =>
      inWorktree(berth, (worktree) =>
        bringIn({ repo_root: foldersOf(dataDir, berth).repo, worktree_path: worktree }, team),
      ),
  };
}

async function makeRepository(repo: string, settings: Record<string, string>): Promise<void> {
  mkdirSync(repo, { recursive: true });
  await git(repo, ['init', '--quiet', '--bare']);
  for (const [key, value] of Object.entries(settings))
    if (!(await gitSaysYes(repo, ['config', key]))) await git(repo, ['config', '--', key, value]);
}
