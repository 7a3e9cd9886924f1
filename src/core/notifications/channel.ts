import { z } from 'zod';
import { variableName } from '../keys/commands';
import { choice, name } from '../schema';

export const NOTICE_EVENTS = ['started', 'done', 'failed', 'needs-you'] as const;
export type NoticeEvent = (typeof NOTICE_EVENTS)[number];

export const TELEGRAM_TOKEN_VARIABLE = 'TELEGRAM_BOT_TOKEN';
export const BOT_TOKEN = /^\d+:[\w-]+$/;
export const TELEGRAM_CHAT = /^(-?\d+|@\w+)$/;

/** A key for one channel alone, so that a second bot does not take the first one's place. */
export const ownTokenVariable = (channel: string): string =>
  `${channel.replace(/\W|^\d/g, '_').toUpperCase()}_BOT_TOKEN`;

/** The message does not repeat the text, since an address may hold a secret. */
const address = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'must not hold a user name or a password');

const common = {
  name,
  events: z
    .array(choice(NOTICE_EVENTS))
    .min(1, 'must name at least one event')
    .default(() => [...NOTICE_EVENTS]),
  /** Without one, every team. */
  team: name.optional(),
  timeoutSeconds: z.number().positive().max(60).default(10),
};

/** Somewhere to send notifications. */
export const channelSchema = z.discriminatedUnion('kind', [
  z.looseObject({ ...common, kind: z.literal('webhook'), url: address }),
  z.looseObject({
    ...common,
    kind: z.literal('telegram'),
    chat: z.string().trim().regex(TELEGRAM_CHAT, 'must be the number of a chat, or @ and the name of a channel'),
    /** The bot's token is in the environment or the keychain under this name, and nowhere else. */
    tokenVariable: variableName.default(TELEGRAM_TOKEN_VARIABLE),
    /** For a Bot API server of one's own. */
    url: address.default('https://api.telegram.org'),
  }),
]);

export type Channel = z.output<typeof channelSchema>;

export interface ChannelListing extends Pick<Channel, 'name' | 'kind' | 'events' | 'team'> {
  /** A chat, or a webhook's host: the rest of its address may be a secret. */
  target: string;
  /** Why the last attempt failed, if it did. */
  problem?: string;
}

/** What a webhook gets, as JSON. */
export interface Notice {
  /** The same in every attempt. */
  id: string;
  event: NoticeEvent | 'test';
  team?: string;
  agent?: string;
  taskId?: string;
  text: string;
  at: string;
}
