import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Profile } from '../../core/profiles/profile';
import type { Session } from '../../core/sessions/session';
import { SPOOL_VARIABLE } from '../../wire/spool';
import { adapterFor } from '../adapters';
import type { Adapter, Launch } from '../adapters/adapter';
import { runGit } from '../git/git';
import { writeText } from '../store/files';
import type { Process } from './processes';
import { RESUME_PROMPT } from './prompt';
import type { Recipe, Run } from './run';

/** Windows allows 32,767 characters for a whole command line. A longer prompt is handed over as a file. */
const MAX_PROMPT_ARGUMENT = 24_000;
/** Agents can save a session id, and it becomes an argument, so it must never read as a flag. */
const SESSION_ID = /^\w[\w.:-]*$/;

/** All that a launch needs of the team, as plain data, so that it can be prepared on another machine. */
export interface LaunchOrder {
  recipe: Recipe;
  /** Its first prompt, if it has a task. */
  prompt?: string;
  rules: string[];
  guarded: string[];
  env: Record<string, string>;
  profile?: Profile;
  systemPrompt?: string;
  /** The conversation to resume. */
  session?: Session;
  previous?: Pick<Run, 'conversation' | 'command' | 'task'>;
}

export interface Prepared extends Omit<Process, 'file'> {
  run: Pick<Run, 'conversation' | 'promptToPaste' | 'wakesByTyping' | 'isMetered'>;
}

/** Has the agent's adapter say how to start it, and writes the files that this needs into `folder`. */
export async function prepareLaunch(order: LaunchOrder, folder: string): Promise<Prepared> {
  const { recipe, env, profile, systemPrompt, previous, rules, guarded } = order;
  const { name, cwd, permissions } = recipe;
  const isInteractive = recipe.backend === 'pty';
  const adapter = styled(adapterFor(recipe.command), isInteractive ? profile?.prompt_style : undefined);
  const sessionId = await resumableId(adapter, order);
  const resumed = sessionId !== undefined && previous?.conversation?.id === sessionId ? previous : undefined;
  const hasHeardItsTask = resumed !== undefined && resumed.task === recipe.task;
  const prompt = hasHeardItsTask ? RESUME_PROMPT : order.prompt && (await fitted(order.prompt, folder));

  const given = [...recipe.command.slice(1), ...(profile?.args ?? [])];
  const model = recipe.model || profile?.model || undefined;
  const launch: Launch = { given, name, cwd, permissions, systemPrompt, isInteractive, model, sessionId };
  const isPasted = isInteractive && adapter.pastesPrompt?.(launch);
  if (!isPasted) launch.prompt = prompt;
  const setup = await adapter.setUp?.(launch, {
    env,
    folder,
    clawteam: env.CLAWTEAM_BIN ?? 'clawteam',
    rules,
    guarded,
    writable: async () => [env[SPOOL_VARIABLE] ?? [], await commitFolders(recipe)].flat(),
  });
  await Promise.all(Object.entries(setup?.files ?? {}).map(([path, text]) => writeText(path, text)));
  const conversation = setup?.conversation ?? resumed?.conversation;
  return {
    args: adapter.args({ ...launch, given: [...given, ...(setup?.args ?? [])] }),
    env: { ...env, ...setup?.env },
    run: {
      conversation,
      promptToPaste: isPasted ? prompt : undefined,
      wakesByTyping: profile?.wake_by_typing,
      isMetered: isInteractive && conversation?.record !== undefined,
    },
  };
}

/** The adapter, taking its prompt as a profile says. */
function styled(adapter: Adapter, style: string | undefined): Adapter {
  if (style === undefined) return adapter;
  const flag = style === 'argument' ? [] : [style];
  return {
    ...adapter,
    pastesPrompt: () => style === 'paste',
    args: ({ prompt, ...launch }) => [...adapter.args(launch), ...(prompt === undefined ? [] : [...flag, prompt])],
  };
}

/** A CLI exits if it is told to resume a conversation that is another CLI's, or of which it has no record. */
async function resumableId(adapter: Adapter, { session, previous }: LaunchOrder): Promise<string | undefined> {
  const id = session?.sessionId;
  if (!id || !SESSION_ID.test(id)) return undefined;
  const record = previous?.conversation?.id === id ? previous.conversation.record : undefined;
  if (!previous || !record) return id;
  if (adapterFor(previous.command).label !== adapter.label) return undefined;
  return ((await adapter.usage?.files?.(record, id)) ?? [record]).some((file) => existsSync(file)) ? id : undefined;
}

async function fitted(prompt: string, folder: string): Promise<string> {
  if (prompt.length <= MAX_PROMPT_ARGUMENT) return prompt;
  const file = join(folder, 'prompt.md');
  await writeText(file, prompt);
  return `Your instructions are in ${file}. Read all of that file, then follow it.`;
}

/** What a commit in a worktree writes to. The repository's config and hooks, and the person's branches, are not in it. */
async function commitFolders({ cwd, branch }: Recipe): Promise<string[]> {
  if (!branch) return [];
  const { stdout } = await runGit(cwd, ['rev-parse', '--path-format=absolute', '--git-dir', '--git-common-dir']);
  const [own = '', common = ''] = stdout.split('\n');
  const branches = dirname(join('refs', 'heads', branch));
  const folders = [own, ...['objects', branches, join('logs', branches)].map((part) => join(common, part))];
  // Packing refs removes their folders, and a sandbox can open only one that exists.
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  return folders;
}
