import { createReadStream, statSync } from 'node:fs';
import type { z } from 'zod';
import type { Usage } from '../../core/costs/cost';
import { adapterFor } from '../adapters';
import type { Conversation, Reading } from '../adapters/adapter';

const NEWLINE = 0x0a;

export type Total = Omit<Reading, 'id'>;

/** Reads what agents have used from their CLIs' own records, on the machine that holds those. */
export class Meters {
  readonly #byAgent = new Map<string, Meter>();

  /** The conversation's total so far, if it has one. */
  async read(agent: string, command: string[], { id, record }: Conversation): Promise<Total | undefined> {
    const { usage } = adapterFor(command);
    if (!usage || !record) return undefined;
    const known = this.#byAgent.get(agent);
    const meter = known?.id === id ? known : new Meter(id, usage.line);
    this.#byAgent.set(agent, meter);
    return meter.read((await usage.files?.(record, id)) ?? [record]);
  }
}

/** Follows the JSON-lines files of one conversation, reading each byte once. */
class Meter {
  readonly #offsets = new Map<string, number>();
  /** By reply, since a CLI may write one several times. */
  readonly #replies = new Map<string, Reading>();
  #latest?: Reading;

  constructor(
    readonly id: string,
    private readonly line: z.ZodType<Reading>,
  ) {}

  async read(files: string[]): Promise<Total | undefined> {
    for (const file of files) {
      for await (const line of this.#newLines(file)) {
        const reading = line.includes('tokens"') ? this.line.safeParse(parseOrNothing(line)).data : undefined;
        if (!reading) continue;
        this.#replies.set(reading.id, reading);
        this.#latest = reading;
      }
    }
    const latest = this.#latest;
    const sum = (field: keyof Usage): number =>
      [...this.#replies.values()].reduce((total, reply) => total + reply[field], 0);
    return (
      latest && {
        provider: latest.provider,
        model: latest.model,
        inputTokens: sum('inputTokens'),
        cachedTokens: sum('cachedTokens'),
        outputTokens: sum('outputTokens'),
        costCents: sum('costCents'),
      }
    );
  }

  /** Whole lines only: the last may still be being written. */
  async *#newLines(file: string): AsyncGenerator<string> {
    const stats = statSync(file, { throwIfNoEntry: false });
    const known = this.#offsets.get(file) ?? 0;
    if (!stats?.isFile() || stats.size === known) return;
    let offset = stats.size < known ? 0 : known;
    let parts: Buffer[] = [];
    for await (const chunk of createReadStream(file, { start: offset }) as AsyncIterable<Buffer>) {
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        const whole = Buffer.concat([...parts, chunk.subarray(0, end)]);
        parts = [];
        offset += whole.length;
        this.#offsets.set(file, offset);
        yield* whole.toString().split('\n');
      }
      parts.push(chunk.subarray(end));
    }
  }
}

function parseOrNothing(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
