import { createReadStream } from 'node:fs';
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { longId } from '../../core/ids';
import { git } from './git';
import { lookUpCommit } from './repository';
import { snapshot } from './snapshot';

/** Small enough that a keystroke behind one does not wait long. */
const CHUNK_BYTES = 256 * 1024;
const MAX_KNOWN_TIPS = 500;

export const objectId = z.string().regex(/^[0-9a-f]{40,64}$/);

/** A worktree at one instant. `edits` is a commit of its files, with that `tree`; it is `head` if there are none. */
export const workStateSchema = z.object({ head: objectId, edits: objectId, tree: objectId });
export type WorkState = z.output<typeof workStateSchema>;

type Write = (chunk: Uint8Array) => Promise<unknown>;

/** The same for two states with the same commits and files. */
export const stampOf = ({ head, tree }: WorkState): string => `${head} ${tree}`;

export async function captureWork(worktree: string): Promise<WorkState> {
  const edits = await snapshot(worktree);
  const [head = '', tree = '', headTree] = (
    await git(worktree, ['rev-parse', 'HEAD', `${edits}^{tree}`, 'HEAD^{tree}'])
  ).split('\n');
  // The agent may commit at any moment, and a head that is newer than the files would make its commit look undone.
  if (edits === head || tree === headTree) return { head, edits: head, tree };
  return (await lookUpCommit(worktree, `${edits}^`)) === head ? { head, edits, tree } : captureWork(worktree);
}

interface RestoreOptions {
  /** What the worktree holds now. Nothing if it is new. */
  found: WorkState | undefined;
  /** Has git know of the uncommitted new files, so that they count even where this machine would ignore them. */
  listsNewFiles?: boolean;
}

/** Makes a worktree as another one was. All but its ignored files are replaced, so keep what it holds first. */
export async function restoreWork(
  worktree: string,
  { head, edits }: WorkState,
  { found, listsNewFiles }: RestoreOptions,
): Promise<void> {
  if (found?.edits !== found?.head) await git(worktree, ['add', '--all']);
  if (edits === head) return void (await git(worktree, ['reset', '--quiet', '--hard', head, '--']));
  await git(worktree, ['read-tree', '--reset', '-u', edits]);
  await git(worktree, ['reset', '--quiet', ...(listsNewFiles ? ['--intent-to-add'] : []), head, '--']);
}

/** Gives the name of the new branch. */
export async function keepOnBranch(repo: string, team: string, agent: string, commit: string): Promise<string> {
  const branch = `swarmdeck-kept/${team}/${agent}-${commit.slice(0, 7)}`;
  await git(repo, ['update-ref', `refs/heads/${branch}`, commit]);
  return branch;
}

/** Writes a bundle of the commit's history, without what the receiver says that it has. */
export function sendCommit(repo: string, commit: string, known: string[], write: Write): Promise<void> {
  return withScratchFile(async (file) => {
    // A bundle holds refs, not bare commits.
    const ref = `refs/swarmdeck/transfer/${longId()}`;
    await git(repo, ['update-ref', ref, commit]);
    try {
      const input = [ref, ...known.map((tip) => `^${tip}`), ''].join('\n');
      await git(repo, ['bundle', 'create', '--quiet', file, '--ignore-missing', '--stdin'], { input });
    } finally {
      await git(repo, ['update-ref', '-d', ref]);
    }
    for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES })) await write(chunk);
  });
}

/** Has `fetch` bring a bundle, unless the commit is here already. No ref is made. */
export async function receiveCommit(
  repo: string,
  commit: string,
  fetch: (known: string[], write: Write) => Promise<unknown>,
): Promise<void> {
  if (await lookUpCommit(repo, commit)) return;
  const newest = ['--sort=-committerdate', `--count=${MAX_KNOWN_TIPS}`, '--format=%(objectname)', 'refs/heads'];
  const known = new Set((await git(repo, ['for-each-ref', ...newest])).split('\n').filter(Boolean));
  await withScratchFile(async (file) => {
    await fetch([...known], (chunk) => appendFile(file, chunk));
    await git(repo, ['bundle', 'unbundle', file]);
  });
}

async function withScratchFile(use: (file: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'swarmdeck-'));
  await use(join(folder, 'bundle')).finally(() => rm(folder, { recursive: true, force: true }));
}
