import { join } from 'node:path';
import { z } from 'zod';
import { isCommandRule, prefixOf } from '../../core/permissions/rules';
import type { PermissionMode } from '../../core/teams/settings';
import { listFolder } from '../store/files';
import { type Adapter, defaultOption, type Launch, modelOption, option, type Provisions, type Setup } from './adapter';
import { HOOK_TIMEOUT_SECONDS, hookLines } from './hooks';

const count = z.number().catch(0);
const reply = z.object({
  type: z.literal('assistant'),
  message: z.object({
    id: z.string(),
    model: z.string(),
    usage: z.object({
      input_tokens: count,
      output_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
    }),
  }),
});

export const claude: Adapter = {
  label: 'Claude Code',
  commands: ['claude', 'claude-code'],
  skillsIn: { folder: '.claude', movedBy: 'CLAUDE_CONFIG_DIR' },
  reportsState: true,
  readOnly: { args: ['--tools=Read', '--strict-mcp-config'] },
  settleMs: 50,
  endpoint: { baseUrl: 'ANTHROPIC_BASE_URL', apiKey: 'ANTHROPIC_AUTH_TOKEN' },
  args: (launch) => [
    ...launch.given,
    ...modelOption(launch),
    ...permissionArgs(launch),
    ...option('--resume', launch.sessionId),
    ...option('--append-system-prompt', launch.systemPrompt),
    // Without `--`, a flag that takes a list would swallow the prompt.
    ...option(launch.isInteractive ? '--' : '-p', launch.prompt),
  ],
  setUp,
  hooks: { isAskedOnScreen: true },
  usage: {
    async files(record): Promise<string[]> {
      const subagents = join(record.replace(/\.jsonl$/, ''), 'subagents');
      const logs = (await listFolder(subagents)).filter((file) => file.endsWith('.jsonl'));
      return [record, ...logs.map((file) => join(subagents, file))];
    },
    line: reply.transform(({ message: { id, model, usage } }) => ({
      id,
      provider: 'anthropic',
      model,
      inputTokens: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
      cachedTokens: usage.cache_read_input_tokens,
      outputTokens: usage.output_tokens,
      costCents: 0,
    })),
  },
};

/** Claude Code's name for a permission mode. It refuses to skip permissions as root. */
export function claudeMode(permissions: PermissionMode): string {
  if (permissions === 'full' && process.getuid?.() !== 0) return 'bypassPermissions';
  return permissions === 'ask' ? 'default' : 'acceptEdits';
}

function permissionArgs(launch: Launch): string[] {
  const mode = claudeMode(launch.permissions);
  return mode === 'bypassPermissions'
    ? ['--dangerously-skip-permissions']
    : defaultOption(launch, ['--permission-mode'], mode);
}

/** The hooks come as a plugin, since a second `--settings` would displace one that the person gave. */
function setUp(launch: Launch, { folder, clawteam, rules }: Provisions): Setup {
  const isBypassed = claudeMode(launch.permissions) === 'bypassPermissions';
  // It would split or widen a rule that holds one of these. The hook still allows such a command.
  const plain = rules.filter((rule) => isCommandRule(rule) && !/[*(),]/.test(prefixOf(rule) ?? rule));
  const args = isBypassed ? [] : plain.map((rule) => `--allowedTools=Bash(${rule})`);
  if (!launch.isInteractive) return { args };

  // Choosing `full` was the confirmation. In the other modes, a plan must not let a classifier answer for the person.
  const settings = isBypassed ? { skipDangerousModePermissionPrompt: true } : { useAutoModeDuringPlan: false };
  const plugin = join(folder, 'plugin');
  const hooks = hookLines(clawteam).map(([event, command]) => [
    event,
    [{ hooks: [{ type: 'command', command, timeout: HOOK_TIMEOUT_SECONDS }] }],
  ]);
  return {
    args: [...args, ...defaultOption(launch, ['--settings'], JSON.stringify(settings)), `--plugin-dir=${plugin}`],
    files: {
      [join(plugin, '.claude-plugin', 'plugin.json')]: JSON.stringify({ name: 'swarmdeck' }),
      [join(plugin, 'hooks', 'hooks.json')]: JSON.stringify({ hooks: Object.fromEntries(hooks) }),
    },
  };
}
