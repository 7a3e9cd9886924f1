import { setTimeout as delay } from 'node:timers/promises';
import type { Channel, Notice } from '../../core/notifications/channel';
import { batchSize, gapMs, type Refusal, send } from './services';

const MAX_WAITING = 1000;
/** The waits before each further attempt, unless the service names one. */
const RETRY_DELAYS_MS = [1000, 5000, 30_000, 120_000];
const MAX_WAIT_MS = 24 * 3600_000;

/** One channel's notices on their way, in order and at the pace that its service allows. Nobody waits for it. */
export class Outbox {
  /** Why the last attempt failed, if it did. */
  problem?: string;
  readonly #waiting: Notice[] = [];
  #isSending = false;
  #notBefore = 0;

  /** The channel is looked up for each attempt, so that one that is removed is sent nothing more. */
  constructor(private readonly channel: () => Channel | undefined) {}

  add(notice: Notice): void {
    if (this.#waiting.push(notice) > MAX_WAITING) this.#waiting.shift();
    if (this.#isSending) return;
    this.#isSending = true;
    this.#drain().catch(console.error);
  }

  /** One attempt, ahead of whatever waits. Gives the reason if it fails. */
  async test(channel: Channel, notice: Notice): Promise<string | undefined> {
    const waitMs = this.#notBefore - performance.now();
    if (waitMs > gapMs(channel) && this.problem) return `${this.problem} Try again in ${Math.ceil(waitMs / 1000)} s.`;
    await this.#turn();
    return (await this.#attempt(channel, [notice]))?.reason;
  }

  async #drain(): Promise<void> {
    try {
      while (this.#waiting.length > 0) await this.#sendNext();
    } finally {
      this.#isSending = false;
    }
  }

  async #sendNext(): Promise<void> {
    let batch: Notice[] | undefined;
    for (const retryMs of [...RETRY_DELAYS_MS, 0]) {
      await this.#turn();
      const channel = this.channel();
      batch ??= this.#waiting.splice(0, channel ? batchSize(channel, this.#waiting) : MAX_WAITING);
      const refusal = channel && (await this.#attempt(channel, batch));
      if (!refusal?.isPassing) return;
      this.#holdFor(refusal.waitMs ?? retryMs);
    }
  }

  async #attempt(channel: Channel, notices: Notice[]): Promise<Refusal | undefined> {
    const refusal = await send(channel, notices);
    this.problem = refusal?.reason;
    this.#holdFor(Math.max(gapMs(channel), refusal?.waitMs ?? 0));
    return refusal;
  }

  #holdFor(ms: number): void {
    this.#notBefore = Math.max(this.#notBefore, performance.now() + Math.min(ms, MAX_WAIT_MS));
  }

  async #turn(): Promise<void> {
    while (performance.now() < this.#notBefore) await delay(this.#notBefore - performance.now(), null, { ref: false });
  }
}
