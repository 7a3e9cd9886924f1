import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../../package.json';
import { agentTools } from './tools/agents';
import { knowledgeTools } from './tools/knowledge';
import { mailTools } from './tools/mail';
import { planTools } from './tools/plans';
import { processTools } from './tools/process';
import { taskTools } from './tools/tasks';
import { teamTools } from './tools/teams';
import { workspaceTools } from './tools/workspaces';

const TOOLS = {
  ...teamTools,
  ...taskTools,
  ...mailTools,
  ...planTools,
  ...workspaceTools,
  ...agentTools,
  ...processTools,
  ...knowledgeTools,
};

/** Serves MCP on stdin and stdout until stdin ends and the calls under way are answered. */
export async function serveMcp(): Promise<void> {
  const server = new McpServer({ name: 'clawteam', version });
  const inputEnded = new AbortController();
  process.stdin.once('end', () => inputEnded.abort());
  for (const [name, { description, input, isReadOnly, run }] of Object.entries(TOOLS)) {
    server.registerTool(
      name,
      { description, inputSchema: input, annotations: { readOnlyHint: isReadOnly } },
      async (args, { signal }) => resultOf(await run(args as never, AbortSignal.any([signal, inputEnded.signal]))),
    );
  }
  await server.connect(new StdioServerTransport());
  await once(process, 'beforeExit');
}

/** Structured content must be an object, so anything else goes under `result`, as in ClawTeam. */
function resultOf(value: unknown): CallToolResult {
  const isRecord = typeof value === 'object' && !Array.isArray(value);
  return {
    content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
    structuredContent: isRecord ? (value as Record<string, unknown>) : { result: value },
  };
}
