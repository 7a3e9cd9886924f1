import { expect, vi } from 'vitest';
import type { Agent } from '../../src/core/agents/agent';
import type { Message } from '../../src/core/mail/message';
import type { Step } from '../../src/core/scripts/script';
import type { Task } from '../../src/core/tasks/task';
import { scriptedCommand } from '../support/scripted';
import type { World } from '../support/world';

/** Unlike `expect.poll`, it works in tests that run side by side. */
const soon = (check: () => Promise<void>): Promise<void> => vi.waitFor(check, { timeout: 20_000, interval: 50 });

/** Team `t`, whose scripted agents run on other machines. */
export class RemoteTeam {
  readonly repo: string;

  constructor(private readonly world: World) {
    this.repo = world.repo();
  }

  static async create(world: World): Promise<RemoteTeam> {
    await world.json('team spawn-team t');
    return new RemoteTeam(world);
  }

  spawnArgs(name: string, steps: Step[] = [], flags = '--placement worker'): string[] {
    const command = scriptedCommand(this.world, { agents: { '*': steps } }, name);
    return ['spawn', '-t', 't', '-n', name, '--repo', this.repo, ...flags.split(' '), 'pty', '--', ...command];
  }

  spawn(name: string, steps?: Step[], flags?: string): Promise<unknown> {
    return this.world.json(this.spawnArgs(name, steps, flags));
  }

  async agent(name: string): Promise<Agent> {
    return (await this.world.json('agent list t')).find((agent: Agent) => agent.name === name);
  }

  async reaches(name: string, look: Partial<Agent>): Promise<void> {
    await soon(async () => expect(await this.agent(name)).toMatchObject(look));
  }

  async screen(name: string): Promise<string> {
    return (await this.world.json(`agent screen t ${name}`)).text;
  }

  async shows(name: string, text: string): Promise<void> {
    await soon(async () => expect(await this.screen(name)).toContain(text));
  }

  async taskReaches(id: string, status: Task['status']): Promise<void> {
    await soon(async () => expect(await this.world.json(`task get t ${id}`)).toMatchObject({ status }));
  }

  async mailOf(name: string): Promise<string[]> {
    return (await this.world.json(`inbox peek t --agent ${name}`)).messages.map(({ content }: Message) => content);
  }

  /** A file as the supervisor's copy of an agent's worktree has it. */
  copied(agent: string, file: string): string {
    return this.world.read(`workspaces/t/${agent}/${file}`);
  }

  git(args: string): string {
    return this.world.git(args, this.repo);
  }
}

export const shell = (line: string): Step => ({ do: 'run', command: ['sh', '-c', line], mayFail: true });
export const write = (file: string, text = 'work\n'): Step => ({ do: 'write', file, text });
/** Holds an agent until the test makes the file. It needs no link. */
export const awaitFile = (file: string): Step => shell(`until [ -e ${file} ]; do sleep 0.05; done`);
