import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { z } from 'zod';
import { SPOOL_VARIABLE } from '../../wire/spool';
import { type Adapter, defaultOption, ifFull, type Launch, modelOption, type Provisions, type Setup } from './adapter';
import { HOOK_TIMEOUT_SECONDS, hookLines } from './hooks';

/** What `clawteam` needs in a shell whose login scripts or environment policy would take it away. None is secret. */
const SHELL_VARIABLES = ['PATH', SPOOL_VARIABLE, 'CLAWTEAM_DATA_DIR', 'CLAWTEAM_TEAM_NAME'];
/** Where Codex takes what is given with `-c` to have come from. */
const FLAGS_SOURCE = process.platform === 'win32' ? 'C:\\<session-flags>\\config.toml' : '/<session-flags>/config.toml';
const ADD_DIR = '--add-dir';

const count = z.number().catch(0);
const usageRecord = z.object({
  type: z.literal('token_usage_record'),
  payload: z.object({
    response_id: z.string(),
    model: z.string().catch(''),
    usage: z.object({ input_tokens: count, cached_input_tokens: count, output_tokens: count }),
  }),
});

export const codex: Adapter = {
  label: 'Codex',
  commands: ['codex', 'codex-cli'],
  skillsIn: { folder: '.codex', movedBy: 'CODEX_HOME' },
  reportsState: true,
  answerOnce: ['exec', '--skip-git-repo-check'],
  readOnly: { args: ['-c', 'sandbox_mode="read-only"'] },
  settleMs: 100,
  endpoint: { baseUrl: 'OPENAI_BASE_URL', apiKey: 'OPENAI_API_KEY' },
  args(launch): string[] {
    const { given, isInteractive, prompt } = launch;
    const resumed = isInteractive && launch.sessionId !== undefined ? [launch.sessionId] : [];
    return [
      ...(resumed.length > 0 ? ['resume'] : []),
      ...(resumed.length > 0 ? splitAddedFolders(given).rest : given),
      ...modelOption(launch),
      ...ifFull(launch, '--dangerously-bypass-approvals-and-sandbox'),
      ...resumed,
      ...(prompt === undefined ? [] : [prompt]),
    ];
  },
  setUp,
  // Codex asks only before it leaves its sandbox.
  hooks: { isAskedOnScreen: false, unaskedTools: ['Bash', 'apply_patch'] },
  usage: {
    line: usageRecord.transform(({ payload: { response_id, model, usage } }) => ({
      id: response_id,
      provider: 'openai',
      model,
      inputTokens: usage.input_tokens,
      cachedTokens: usage.cached_input_tokens,
      outputTokens: usage.output_tokens,
      costCents: 0,
    })),
  },
};

/** A JSON string is a TOML string too. */
const text = (value: string): string => JSON.stringify(value);
const config = (key: string, toml: string): string[] => ['-c', `${key}=${toml}`];

async function setUp(launch: Launch, { env, clawteam, writable }: Provisions): Promise<Setup> {
  if (!launch.isInteractive) return { args: [] };
  const sandbox = async (): Promise<string[]> => [
    ...defaultOption(launch, ['--sandbox', '-s'], 'workspace-write'),
    ...defaultOption(launch, ['--ask-for-approval', '-a'], 'on-request'),
    ...writableArgs(launch, await writable()),
  ];
  return {
    args: [
      // Its shared daemon would outlive the agent, and run hooks with another agent's token.
      ...(launch.given.includes('--no-daemon') ? [] : ['--no-daemon']),
      ...(launch.permissions === 'full' ? [] : await sandbox()),
      ...SHELL_VARIABLES.flatMap((name) => config(`shell_environment_policy.set.${name}`, text(env[name] ?? ''))),
      ...hookArgs(clawteam),
    ],
  };
}

/** `--add-dir` keeps the user's own writable folders, but Codex refuses it when it resumes in a sandbox that we name. */
function writableArgs({ sessionId, given, cwd }: Launch, folders: string[]): string[] {
  if (sessionId === undefined) return folders.flatMap((folder) => [ADD_DIR, folder]);
  const added = splitAddedFolders(given).folders.map((folder) => resolve(cwd, folder));
  return config('sandbox_workspace_write.writable_roots', JSON.stringify([...added, ...folders]));
}

function splitAddedFolders(given: string[]): { folders: string[]; rest: string[] } {
  const words = given.flatMap((word) =>
    word.startsWith(`${ADD_DIR}=`) ? [ADD_DIR, word.slice(ADD_DIR.length + 1)] : word,
  );
  return {
    folders: words.filter((_, index) => words[index - 1] === ADD_DIR),
    rest: words.filter((word, index) => word !== ADD_DIR && words[index - 1] !== ADD_DIR),
  };
}

/** Our hooks, and trust in just those for this launch. Were Codex to hash them otherwise, it would ask the person. */
function hookArgs(clawteam: string): string[] {
  const lines = hookLines(clawteam);
  const trusted = lines.map(([event, command]) => {
    const name = event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
    // The keys are in alphabetical order, as Codex has them when it hashes.
    const hook = { async: false, command, timeout: HOOK_TIMEOUT_SECONDS, type: 'command' };
    const hash = createHash('sha256').update(JSON.stringify({ event_name: name, hooks: [hook] }));
    return `${text(`${FLAGS_SOURCE}:${name}:0:0`)}={trusted_hash="sha256:${hash.digest('hex')}"}`;
  });
  return [
    ...lines.flatMap(([event, command]) =>
      config(`hooks.${event}`, `[{hooks=[{type="command",command=${text(command)},timeout=${HOOK_TIMEOUT_SECONDS}}]}]`),
    ),
    ...config('hooks.state', `{${trusted.join(',')}}`),
  ];
}
