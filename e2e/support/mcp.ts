import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { PROJECT_ROOT, type RunOptions, type World } from './world';

/** The SDK's own client, on a `clawteam-mcp` that it has started. */
export class Mcp {
  readonly client = new Client({ name: 'test', version: '1' });
  readonly called = new Set<string>();

  static async start(world: World, { env, cwd = world.cwd }: RunOptions = {}): Promise<Mcp> {
    const mcp = new Mcp();
    const args = [join(PROJECT_ROOT, 'build/clawteam-mcp.mjs')];
    await mcp.client.connect(
      new StdioClientTransport({ command: process.execPath, args, cwd, env: { ...world.env, ...env } }),
    );
    return mcp;
  }

  get pid(): number {
    return (this.client.transport as StdioClientTransport).pid;
  }

  /** Calls a tool in team `t`, and gives its result or throws its error. */
  async call(name: string, args: object = {}) {
    this.called.add(name);
    const { isError, content } = await this.client.callTool({ name, arguments: { team_name: 't', ...args } });
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.client.close();
  }
}
