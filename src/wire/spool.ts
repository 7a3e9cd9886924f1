import { closeSync, fstatSync, readSync, writeSync } from 'node:fs';
import type { Channel } from '../core/protocol/messages';
import { encodeFrame, FrameDecoder } from './frames';

/**
 * Where a sandbox blocks sockets, a connection is a pair of files in a folder that belongs to one agent. The client
 * appends frames to `<id>.request` and the supervisor to `<id>.reply`.
 */
export const SPOOL_VARIABLE = 'CLAWTEAM_SPOOL';
export const REQUEST_SUFFIX = '.request';
export const REPLY_SUFFIX = '.reply';
/** A killed client cannot say so, and its process id means nothing outside its sandbox. It touches its file instead. */
export const HEARTBEAT_MS = 1000;

const CHUNK_BYTES = 64 * 1024;

/** One end of such a pair. Its owner calls `poll` whenever the other end may have written. */
export class FileChannel<Incoming, Outgoing extends object> implements Channel<Incoming, Outgoing> {
  #listener?: { onMessage(message: Incoming): void; onClose(): void };
  readonly #decoder: FrameDecoder;
  #isOpen = true;

  constructor(
    private readonly files: { incoming: number; outgoing: number; onClose(): void },
    private readonly maxIncomingBytes = Number.POSITIVE_INFINITY,
  ) {
    this.#decoder = new FrameDecoder(maxIncomingBytes);
  }

  send(message: Outgoing): void {
    this.#orClose(() => {
      const frame = Buffer.concat(encodeFrame(message));
      for (let written = 0; written < frame.length;) written += writeSync(this.files.outgoing, frame, written);
    });
  }

  listen(onMessage: (message: Incoming) => void, onClose: () => void): void {
    this.#listener = { onMessage, onClose };
  }

  /** Delivers what has been written, and closes if the other end has removed its file. */
  poll(): void {
    this.#orClose(() => {
      const isRemoved = fstatSync(this.files.incoming).nlink === 0;
      // Bounded, so that a writer that never stops cannot keep the reader here.
      for (let total = 0; this.#isOpen && total <= this.maxIncomingBytes;) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const length = readSync(this.files.incoming, chunk);
        if (length === 0) break;
        total += length;
        for (const message of this.#decoder.push(chunk.subarray(0, length)))
          this.#listener?.onMessage(message as Incoming);
      }
      if (isRemoved) this.close();
    });
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    closeSync(this.files.incoming);
    closeSync(this.files.outgoing);
    this.files.onClose();
    this.#listener?.onClose();
  }

  /** As on a socket, a fault ends the connection, which is what both sides act on. */
  #orClose(action: () => void): void {
    try {
      if (this.#isOpen) action();
    } catch {
      this.close();
    }
  }
}
