import type { Command } from '@commander-js/extra-typings';
import type { Commands, Input } from '../core/commands';
import { Failure, messageOf } from '../core/failure';
import type { ClientReplies, ClientRequest } from '../core/host/commands';
import type { CallFunction } from '../core/protocol/client';
import type { Stream } from '../core/protocol/server';
import type { Caller } from '../supervisor/identity/caller';
import type { Role } from '../wire/holder';
import { oneLine, type Prose, renderJson, renderProse } from './print/prose';

/** What a command line runs on: the supervisor or, while there is none, the thin client alone. */
export interface Runtime extends Stream<ClientRequest> {
  caller: Pick<Caller, 'agentOf' | 'cwd' | 'env'>;
  invoke: CallFunction<Commands>;
  /** Set if the command runs in the process that the person started, and no agent is behind it. */
  ownProcess?: { hostSupervisor(folder: string): Promise<void> };
  /** Only the supervisor is asked about while it runs. */
  isRunning(role: Role): Promise<boolean>;
}

/** The thin client alone cannot go on with this command. */
export class NeedsSupervisor extends Error {}

type Question = Exclude<ClientRequest, Uint8Array>;
type ReplyTo<Q extends Question> = Q['type'] extends keyof ClientReplies ? ClientReplies[Q['type']] : undefined;

/** One run of the `clawteam` command: how its commands reach the supervisor, and the person or agent who typed it. */
export class Invocation {
  json = false;
  exitCode = 0;
  /** Whose damaged files to report at the end. Without a team, everyone's. */
  problemScope: { team?: string } | undefined;
  /** Why stdout could not be written. */
  outputError: string | undefined;
  /** Every command, for one that describes the others. The program sets it, being what knows them all. */
  wholeProgram!: () => Command;

  constructor(
    readonly terminal: Pick<Input<'cli.run'>, 'color' | 'columns'>,
    readonly runtime: Runtime,
  ) {}

  readonly invoke: CallFunction<Commands> = (name, input, options) => {
    if ('team' in input && typeof input.team === 'string') this.problemScope = { team: input.team };
    return this.runtime.invoke(name, input, options);
  };

  /** The team that the caller belongs to, for the forms that leave it out. */
  get ownTeam(): string | undefined {
    const { agentOf, env } = this.runtime.caller;
    return agentOf || env?.CLAWTEAM_TEAM_NAME || env?.CLAUDE_CODE_TEAM_NAME;
  }

  /** For a command that takes over the process that it runs in, or changes what that process connects to. */
  checkOwnProcess(): void {
    if (!this.runtime.ownProcess)
      throw new Failure('forbidden', 'That is for the person who supervises the team, not for agents.');
  }

  /** Prints the command's one result: as JSON, or in words. */
  async answer<Value>(value: Value, describe: (value: Value) => Prose, exitCode = 0): Promise<void> {
    const text = this.json ? renderJson(value, 2) : renderProse(describe(value), this.terminal.color);
    this.exitCode = exitCode;
    await Promise.all([this.ask({ type: 'answer-follows', exitCode }), this.write(text)]);
  }

  /** Prints one of a stream of results: as a line of JSON, or in words. */
  report<Value>(value: Value, describe: (value: Value) => Prose): Promise<void> {
    return this.write(this.json ? renderJson(value) : renderProse(describe(value), this.terminal.color));
  }

  /** Writes to stdout as it is. Resolves only once the client has really written it. */
  async write(data: string | Uint8Array): Promise<void> {
    try {
      await this.runtime.emit(typeof data === 'string' ? Buffer.from(data) : data);
    } catch (error) {
      this.outputError = messageOf(error);
      throw error;
    }
  }

  /** Writes one line to stderr. */
  async tell(text: string): Promise<void> {
    await this.ask({ type: 'stderr', text: `${oneLine(text)}\n` });
  }

  ask<Q extends Question>(question: Q): Promise<ReplyTo<Q>> {
    return this.runtime.emit(question) as Promise<ReplyTo<Q>>;
  }

  /** Fails unless the person says yes. `--json` is for scripts, which are not asked. */
  async confirm(question: string): Promise<void> {
    if (this.json) return;
    const line = await this.ask({ type: 'line', prompt: `${oneLine(question)} [y/N] ` });
    if (!/^y(es)?$/i.test(line.trim())) throw new Failure('failed', 'Not confirmed, so nothing was changed.');
  }

  /** All of stdin, without one final newline. */
  async readStdin(): Promise<string> {
    return decodeText(await this.ask({ type: 'stdin' }), 'The input').replace(/\r?\n$/, '');
  }
}

export function decodeText(bytes: Uint8Array, what: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Failure('invalid', `${what} is not UTF-8 text. Save it as UTF-8.`);
  }
}
