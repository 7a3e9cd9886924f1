export type FailureCode =
  /** The input breaks a rule. */
  | 'invalid'
  | 'not-found'
  /** The input is fine, but the present state does not allow it. */
  | 'conflict'
  /** Refused for a reason that `force` overrides. */
  | 'needs-force'
  | 'forbidden'
  | 'limit'
  /** A stored file cannot be read. */
  | 'damaged'
  /** The connection ended before the answer came. */
  | 'disconnected'
  | 'failed';

/** An expected failure. Its message is shown to people and agents, so it names the cause and the next step. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a `Failure` or a system error carries one of the codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

export const isDiskFull = (error: unknown): boolean => hasCode(error, 'ENOSPC', 'EDQUOT');
