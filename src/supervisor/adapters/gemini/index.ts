import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { listFolder } from '../../store/files';
import {
  type Adapter,
  defaultOption,
  ifFull,
  type Launch,
  modelOption,
  option,
  type Provisions,
  type Setup,
} from '../adapter';
import { policyFor } from './policy';
import { findDialog, READY_SCREEN, stateInTitle } from './screen';

/** What a folder could make Gemini CLI load or run, once it is trusted. */
const NEEDS_TRUST = ['.gemini', '.agents', '.env'];

const count = z.number().catch(0);
const reply = z.object({
  id: z.string(),
  model: z.string().catch(''),
  tokens: z.object({ input: count, output: count, cached: count, thoughts: count }),
});

export const gemini: Adapter = {
  label: 'Gemini CLI',
  commands: ['gemini'],
  skillsIn: { folder: '.gemini' },
  reportsState: true,
  endpoint: { baseUrl: 'GOOGLE_GEMINI_BASE_URL', apiKey: 'GEMINI_API_KEY' },
  args: (launch) => [
    ...launch.given,
    ...modelOption(launch),
    ...ifFull(launch, '--yolo'),
    ...option(launch.isInteractive ? '-i' : '-p', launch.prompt),
  ],
  // Given as an argument, it would be sent without the history, or both before and after the question of trust.
  pastesPrompt: (launch) => launch.sessionId !== undefined || needsTrust(launch),
  readOnly: { args: ['--skip-trust', '--approval-mode=default'] },
  stateInTitle,
  readyScreen: READY_SCREEN,
  findDialog,
  setUp,
  usage: {
    async files(projects, id): Promise<string[]> {
      const chats = (await listFolder(projects)).map((project) => join(projects, project, 'chats')).filter(existsSync);
      const files = await Promise.all(
        chats.map(async (folder) => (await listFolder(folder)).map((file) => join(folder, file))),
      );
      return files.flat().filter((file) => file.endsWith(`-${id.slice(0, 8)}.jsonl`));
    },
    line: reply.transform(({ id, model, tokens }) => ({
      id,
      provider: 'google',
      model,
      inputTokens: tokens.input,
      cachedTokens: tokens.cached,
      outputTokens: tokens.output + tokens.thoughts,
      costCents: 0,
    })),
  },
};

function needsTrust({ cwd }: Launch): boolean {
  return NEEDS_TRUST.some((name) => existsSync(join(cwd, name)));
}

function setUp(launch: Launch, { env, folder, rules, guarded }: Provisions): Setup {
  if (!launch.isInteractive) return { args: [] };
  const home = join(env.GEMINI_CLI_HOME || env.HOME || homedir(), '.gemini');
  const policy = join(folder, 'policy.toml');
  const id = launch.sessionId ?? randomUUID();
  const picksItsOwn = launch.given.some((word) => /^(-r|--resume|--session-(id|file))(=|$)/.test(word));
  return {
    args: [
      // It would ask again for every worktree, even one with nothing in it to trust.
      ...(needsTrust(launch) ? [] : ['--skip-trust']),
      ...defaultOption(
        launch,
        ['--approval-mode', '--yolo', '-y'],
        { ask: 'default', safe: 'auto_edit', full: undefined }[launch.permissions],
      ),
      // Naming a policy turns the person's own off, unless they are named too.
      ...[policy, join(home, 'policies')].flatMap((path) => ['--policy', path]),
      ...(picksItsOwn ? [] : [launch.sessionId ? '--resume' : '--session-id', id]),
    ],
    files: { [policy]: policyFor(launch.permissions, { rules, guarded }) },
    conversation: picksItsOwn ? undefined : { id, record: join(home, 'tmp') },
  };
}
