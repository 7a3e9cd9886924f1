import { z } from 'zod';
import { SCROLLBACK_LINES } from '../limits';

export const terminalSize = z.object({ cols: z.int().min(2).max(1000), rows: z.int().min(1).max(1000) });
export type TerminalSize = z.output<typeof terminalSize>;

/** A viewer that holds fewer lines than are kept says how many, and its snapshots leave out the rest. */
export const viewerOptions = z.object({ scrollback: z.int().min(0).max(SCROLLBACK_LINES).optional() });

/**
 * What a viewer receives, in order. After a `reset` it clears itself and takes that size, and the bytes that follow
 * redraw the whole terminal. The first event is a reset, and a viewer that falls behind gets another.
 */
export type TerminalEvent = Uint8Array | ({ type: 'reset' | 'resize' } & TerminalSize);

export interface ProcessExit {
  /** Missing if a signal ended it, or if nobody saw it end. */
  exitCode?: number;
  /** Such as `SIGKILL`. */
  signal?: string;
}

/** What the pty-host has observed of one terminal. It draws no conclusions. */
export interface TerminalStatus {
  id: string;
  pid: number;
  title: string;
  /** The program's OSC 7501 report that is in force, with `msg` decoded. */
  report?: { state: string; kind?: string; msg?: string };
  /** It has printed within the last second. */
  isPrinting: boolean;
  /** The person has typed something that they have not sent. */
  hasDraft: boolean;
  /** Set in the last status of a terminal, once its saved screen is on disk. */
  exit?: ProcessExit;
  /** The supervisor adds these two, for a terminal on another machine. */
  worker?: string;
  isUnreachable?: boolean;
}

/** What is kept of a terminal after its process has ended. */
export interface SavedScreen extends TerminalSize {
  id: string;
  exit: ProcessExit;
  /** Screen and scrollback as plain text. */
  text: string;
  /** The same as escape sequences that redraw it. */
  ansi: string;
}

/** A plain shell of the person's, in an agent's working folder. */
export interface Shell {
  /** What the terminal commands of `agent` know it as. */
  name: string;
  agent: string;
}
