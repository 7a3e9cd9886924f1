import { Failure } from '../../core/failure';
import type { Environment } from '../../core/protocol/messages';

/** Who makes a call. */
export interface Caller {
  name: string;
  user: string;
  agentId: string;
  /** Its environment asks for an approved plan before it works on a task. */
  isPlanRequired: boolean;
  /** Set for an agent that we started, which acts only as itself and in this team. Others have the person's authority. */
  agentOf?: string;
  /** Set for someone who is connected from another machine: the name that their token was made for. */
  person?: string;
  cwd: string;
  /** The environment that the call came with. Neither the window nor an agent that we started has one. */
  env?: Environment;
}

/** The name that a command acts under. The person may take any name; an agent has only its own. */
export function actingName(caller: Caller, wanted: string | undefined): string {
  if (caller.agentOf && wanted && wanted !== caller.name) {
    throw new Failure('forbidden', `You are ${caller.name} and cannot act as ${wanted}.`);
  }
  return wanted || caller.name;
}
