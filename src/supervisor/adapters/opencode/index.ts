import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { isCommandRule, prefixOf } from '../../../core/permissions/rules';
import type { PermissionMode } from '../../../core/teams/settings';
import { type Adapter, ifFull, type Launch, modelOption, option, type Provisions, type Setup } from '../adapter';
import type { PluginOptions } from './plugin';
import PLUGIN_SOURCE from './plugin.ts?raw';

const reply = z.object({
  id: z.string(),
  providerID: z.string(),
  modelID: z.string(),
  cost: z.number(),
  tokens: z.object({
    input: z.number(),
    output: z.number(),
    reasoning: z.number(),
    cache: z.object({ read: z.number(), write: z.number() }),
  }),
});

export const opencode: Adapter = {
  label: 'OpenCode',
  commands: ['opencode'],
  skillsIn: { folder: '.config/opencode' },
  reportsState: true,
  answerOnce: ['run'],
  readOnly: { env: { OPENCODE_PERMISSION: JSON.stringify({ '*': 'deny', read: 'allow' }) } },
  args: (launch) => [
    ...launch.given,
    ...modelOption(launch),
    ...(launch.isInteractive
      ? [...ifFull(launch, '--auto'), ...option('--session', launch.sessionId), ...option('--prompt', launch.prompt)]
      : [...ifFull(launch, '--yolo'), ...option('-p', launch.prompt)]),
  ],
  // It ignores `--prompt` when it resumes.
  pastesPrompt: ({ sessionId }) => sessionId !== undefined,
  readyScreen: / commands\b/,
  setUp,
  hooks: { isAskedOnScreen: true },
  usage: {
    line: reply.transform(({ id, providerID, modelID, cost, tokens }) => ({
      id,
      provider: providerID,
      model: modelID,
      inputTokens: tokens.input + tokens.cache.read + tokens.cache.write,
      cachedTokens: tokens.cache.read,
      outputTokens: tokens.output + tokens.reasoning,
      costCents: cost * 100,
    })),
  },
};

function setUp({ isInteractive, permissions, prompt }: Launch, { env, folder, clawteam, rules }: Provisions): Setup {
  if (!isInteractive) return { args: [] };
  const plugin = join(folder, 'plugin.ts');
  const options: PluginOptions = { clawteam, folder, hasPrompt: prompt !== undefined };
  const own = JSON.parse(env.OPENCODE_CONFIG_CONTENT || '{}');
  const config = {
    ...own,
    plugin: [...(own.plugin ?? []), [pathToFileURL(plugin).href, options]],
    permission: { ...permissionsFor(permissions, rules), ...own.permission },
  };
  return { args: [], env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) }, files: { [plugin]: PLUGIN_SOURCE } };
}

/** Left alone, OpenCode allows nearly everything. Of the patterns that match, the last one counts. */
function permissionsFor(mode: PermissionMode, rules: string[]): object {
  if (mode === 'full') return {};
  const allowed = rules.filter((rule) => isCommandRule(rule) && !/[*?]/.test(prefixOf(rule) ?? rule));
  return {
    // The tools of MCP servers.
    '*_*': 'ask',
    webfetch: 'ask',
    websearch: 'ask',
    ...(mode === 'ask' && { edit: 'ask' }),
    bash: { '*': 'ask', ...Object.fromEntries(allowed.map((rule) => [rule, 'allow'])), '*>*': 'ask' },
  };
}
