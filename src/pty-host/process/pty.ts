import { readSync } from 'node:fs';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { StringDecoder } from 'node:string_decoder';
import { type IPty, spawn } from 'node-pty';
import { hasCode } from '../../core/failure';
import type { ProcessExit, TerminalSize } from '../../core/terminals/terminal';
import type { Child, Command } from './child';

/** More than a kernel holds for one terminal, and little enough that a flood leaves the others their turn. */
const TURN_BYTES = 128 * 1024;
/** After a shorter read there is seldom more, and finding none throws, which costs more than the read itself. */
const FULL_READ_BYTES = 4000;
const readBuffer = Buffer.allocUnsafe(TURN_BYTES);

/** What node-pty's terminals have on macOS and Linux beyond their declared type. */
interface UnixPty extends IPty {
  fd: number;
  _socket: Socket;
  setEncoding(encoding: BufferEncoding): void;
}

export function startInPty(
  { file, args, cwd, env }: Command,
  size: TerminalSize,
  onOutput: (output: string) => void,
): Child {
  const pty = spawn(file, args, { ...size, cwd, env, name: 'xterm-256color' });
  if (process.platform === 'win32') pty.onData(onOutput);
  else readEagerly(pty as UnixPty, onOutput);
  return {
    // Windows knows it only once the pseudoconsole has connected.
    get pid(): number {
      return pty.pid;
    },
    exited: new Promise((resolve) => pty.onExit((exit) => resolve(toProcessExit(exit)))),
    write: (input): void => pty.write(input),
    resize: ({ cols, rows }): void => pty.resize(cols, rows),
    async drain(): Promise<void> {
      // The pseudoconsole outlives its program until it is closed.
      if (process.platform === 'win32') pty.kill();
    },
  };
}

/**
 * Node takes 4 KB from a terminal at a time, which is slow for a flood, and stops when the program hangs up, which
 * would lose the end of a last burst. In both cases we read all that is left.
 */
function readEagerly(pty: UnixPty, onOutput: (output: string) => void): void {
  const decoder = new StringDecoder();
  // One character for each byte, so that both readers' bytes go through one decoder.
  pty.setEncoding('latin1');
  const pass = (bytes: Buffer): void => {
    const output = decoder.write(bytes);
    if (output) onOutput(output);
  };
  const readRest = (): void => {
    // Piece by piece, so that the kernel makes the next one ready while this one is parsed.
    for (const piece of waitingOutput(pty.fd)) pass(piece);
  };
  pty.onData((first) => {
    pass(Buffer.from(first, 'latin1'));
    if (first.length > FULL_READ_BYTES) readRest();
  });
  // node-pty closes the terminal 200 ms after the exit, whether or not a busy host has come round to reading it.
  const { _socket: socket } = pty;
  const destroy = socket.destroy.bind(socket);
  socket.destroy = (error): Socket => {
    if (!socket.destroyed) readRest();
    return destroy(error);
  };
}

/** Each piece is good only until the next. */
function* waitingOutput(fd: number): Generator<Buffer> {
  try {
    for (let total = 0, count = -1; count !== 0 && total < TURN_BYTES; total += count) {
      count = readSync(fd, readBuffer);
      yield readBuffer.subarray(0, count);
    }
  } catch (error) {
    // Nothing more for now, or nothing more ever.
    if (!hasCode(error, 'EAGAIN', 'EIO')) throw error;
  }
}

function toProcessExit({ exitCode, signal }: { exitCode: number; signal?: number }): ProcessExit {
  if (!signal) return { exitCode };
  return {
    signal: Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`,
  };
}
