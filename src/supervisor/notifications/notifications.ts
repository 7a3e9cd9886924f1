import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../core/failure';
import { longId } from '../../core/ids';
import { hideKeysInText } from '../../core/keys/secrets';
import {
  type Channel,
  type ChannelListing,
  channelSchema,
  type Notice,
  type NoticeEvent,
} from '../../core/notifications/channel';
import { notFound } from '../../core/suggest';
import { truncate, withoutControls } from '../../core/text';
import { timestamp } from '../store/clock';
import { SharedFolder } from '../store/shared-folder';
import { Outbox } from './outbox';

const MAX_TEXT_LENGTH = 400;

/** The channels of the data folder, and what is on its way to each. */
export class Notifications {
  readonly channels: SharedFolder<Channel>;
  readonly #outboxes = new Map<string, Outbox>();

  constructor(dataDir: string) {
    this.channels = new SharedFolder(join(dataDir, 'notifications'), channelSchema);
  }

  /** Returns at once. */
  send(event: NoticeEvent, team: string, text: string, about: Pick<Notice, 'agent' | 'taskId'>): void {
    for (const channel of this.channels.records.values()) {
      if (!channel.events.includes(event) || (channel.team ?? team) !== team) continue;
      const line = hideKeysInText(withoutControls(`[${team}] ${text}`).replace(/\s+/g, ' '));
      const notice = { id: longId(), event, team, ...about, text: truncate(line, MAX_TEXT_LENGTH), at: timestamp() };
      this.#outbox(channel.name).add(notice);
    }
  }

  async add(channel: Channel): Promise<ChannelListing> {
    // Whoever knows a webhook's address can often post to it.
    mkdirSync(this.channels.path, { recursive: true, mode: 0o700 });
    await this.channels.update(channel.name, (existing) => {
      if (existing) throw new Failure('conflict', `There is a channel ${channel.name} already. Remove it first.`);
      return channel;
    });
    return this.describe(channel);
  }

  async remove(name: string): Promise<void> {
    await this.channels.remove(this.#get(name).name);
    this.#outboxes.delete(name);
  }

  async test(name: string): Promise<void> {
    const notice = { id: longId(), event: 'test', text: 'Swarmdeck can reach you here.', at: timestamp() } as const;
    const channel = this.#get(name);
    const problem = await this.#outbox(name).test(channel, notice);
    if (problem) throw new Failure('failed', `Nothing was sent to ${name}. ${problem}`);
  }

  describe(channel: Channel): ChannelListing {
    const { name, kind, events, team } = channel;
    const target = channel.kind === 'telegram' ? channel.chat : new URL(channel.url).host;
    return { name, kind, events, team, target, problem: this.#outboxes.get(name)?.problem };
  }

  #get(name: string): Channel {
    const channel = this.channels.get(name);
    if (!channel) throw notFound('channel', name, this.channels.records.keys());
    return channel;
  }

  #outbox(name: string): Outbox {
    const isCurrent = (): boolean => this.#outboxes.get(name) === outbox;
    const outbox: Outbox = this.#outboxes.getOrInsertComputed(
      name,
      () => new Outbox(() => (isCurrent() ? this.channels.records.get(name) : undefined)),
    );
    return outbox;
  }
}
