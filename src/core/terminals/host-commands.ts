import { z } from 'zod';
import { type Signatures, shape } from '../protocol/contract';
import { type TerminalEvent, type TerminalStatus, terminalSize, viewerOptions } from './terminal';

const oneTerminal = z.object({ id: z.string() });

/** The pty-host outlives updates, so change these by addition only. An unknown id fails with `not-found`. */
export const ptyHostCommands = {
  /**
   * Emits every terminal at once, then those that change. The caller is the host's supervisor for as long as the
   * call is open; if terminals are left without one, the host runs `revive` to start another.
   */
  supervise: {
    input: z.object({ revive: z.object({ file: z.string(), args: z.array(z.string()) }) }),
    event: shape<TerminalStatus[]>(),
    output: shape<void>(),
  },
  spawn: {
    input: oneTerminal.extend({
      file: z.string(),
      args: z.array(z.string()),
      cwd: z.string(),
      env: z.record(z.string(), z.string()),
      /** Without a terminal the process has no input, and its output is still mirrored. */
      interactive: z.boolean(),
      /** Where to write the `SavedScreen`, as JSON, when the process ends. */
      saveTo: z.string(),
    }),
    output: shape<TerminalStatus>(),
  },
  /** The person's keys, which count towards a draft. */
  type: { input: oneTerminal.extend({ keys: z.string() }), output: shape<void>() },
  /**
   * Pastes text and presses Enter `settleMs` later. Writes nothing, or no Enter, if at that instant there is a draft
   * or the program reports a dialog.
   */
  submit: {
    input: oneTerminal.extend({ text: z.string(), settleMs: z.number() }),
    output: shape<'submitted' | 'pasted' | 'refused'>(),
  },
  resize: { input: oneTerminal.extend(terminalSize.shape), output: shape<void>() },
  /** Streams until the process has ended and its last output is sent. */
  attach: { input: oneTerminal.extend(viewerOptions.shape), event: shape<TerminalEvent>(), output: shape<void>() },
  /** Says whether it shows a dialog that it has not reported. Keys that answer one are no draft. */
  markDialog: { input: oneTerminal.extend({ isShown: z.boolean() }), output: shape<void>() },
  /** The screen, with its scrollback unless told otherwise. */
  screen: { input: oneTerminal.extend({ isVisibleOnly: z.boolean().optional() }), output: shape<{ text: string }>() },
  /** Returns once the whole process tree is gone and the last status has been emitted. */
  kill: { input: oneTerminal, output: shape<void>() },
  /** While it is held, the host stays and revives a supervisor as if it had terminals. */
  hold: { input: z.object({ isHeld: z.boolean() }), output: shape<void>() },
  /** Kills every terminal, answers, and exits. */
  shutdown: { input: z.object({}), output: shape<void>() },
} satisfies Signatures;

export type PtyHostCommands = typeof ptyHostCommands;
