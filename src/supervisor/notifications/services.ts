import { z } from 'zod';
import { messageOf } from '../../core/failure';
import { HIDDEN } from '../../core/keys/secrets';
import { BOT_TOKEN, type Channel, type Notice } from '../../core/notifications/channel';
import { truncate } from '../../core/text';
import { baseEnvironment } from '../agents/environment';
import { keychain } from '../keys/keychain';

/** Telegram takes 4,096 characters a message, one message a second for a chat, and twenty a minute for a group. */
const TELEGRAM = { length: 4096, chatGapMs: 1000, groupGapMs: 3000 };

const telegramRefusal = z
  .object({ description: z.string(), parameters: z.object({ retry_after: z.number() }).partial() })
  .partial();

export interface Refusal {
  reason: string;
  /** Trying again could help. */
  isPassing: boolean;
  /** How long the service has asked to be left alone. */
  waitMs?: number;
}

/** How many of the waiting notices go in the next request. */
export function batchSize({ kind }: Channel, waiting: Notice[]): number {
  if (kind === 'webhook') return 1;
  let length = 0;
  const firstOver = waiting.findIndex(({ text }) => {
    length += text.length + 1;
    return length > TELEGRAM.length;
  });
  return firstOver < 0 ? waiting.length : firstOver;
}

export function gapMs(channel: Channel): number {
  if (channel.kind === 'webhook') return 0;
  return /^\d/.test(channel.chat) ? TELEGRAM.chatGapMs : TELEGRAM.groupGapMs;
}

export async function botToken(variable: string): Promise<string | undefined> {
  return (await baseEnvironment())[variable] || keychain.read(variable).catch(() => undefined);
}

/** One attempt. Gives nothing if it arrived. */
export async function send(channel: Channel, notices: Notice[]): Promise<Refusal | undefined> {
  if (channel.kind === 'webhook') return post(channel, channel.url, notices[0]);
  const { tokenVariable, chat, url } = channel;
  const token = await botToken(tokenVariable);
  if (!token || !BOT_TOKEN.test(token))
    return {
      reason: `${tokenVariable} holds no bot token. Run "clawteam key set ${tokenVariable}".`,
      isPassing: false,
    };
  // With no `parse_mode`, what agents wrote stays text.
  const text = notices.map((notice) => notice.text).join('\n');
  const message = { chat_id: chat, text, link_preview_options: { is_disabled: true } };
  const refusal = await post(channel, `${url.replace(/\/+$/, '')}/bot${token}/sendMessage`, message);
  return refusal && { ...refusal, reason: truncate(refusal.reason.replaceAll(token, HIDDEN), 300) };
}

async function post({ kind, timeoutSeconds }: Channel, url: string, body: unknown): Promise<Refusal | undefined> {
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
      redirect: 'manual',
      signal,
    });
    const { ok, status } = response;
    const answer = await (kind === 'telegram' ? response.json() : response.body?.cancel())?.catch(() => undefined);
    if (ok) return undefined;
    const { description, parameters } = telegramRefusal.safeParse(answer).data ?? {};
    return {
      reason: `It answered ${status}${description ? `: ${description}` : ''}.`,
      isPassing: status === 408 || status === 429 || status >= 500,
      waitMs: askedWaitMs(parameters?.retry_after ?? response.headers.get('retry-after')),
    };
  } catch (error) {
    const reason = signal.aborted
      ? `It did not answer within ${timeoutSeconds} s.`
      : `It cannot be reached (${messageOf((error as Error).cause ?? error)}).`;
    return { reason, isPassing: true };
  }
}

/** From seconds, or a date. */
function askedWaitMs(retryAfter: number | string | null): number | undefined {
  if (retryAfter === null) return undefined;
  const ms = Number(retryAfter) * 1000 || Date.parse(String(retryAfter)) - Date.now();
  return ms > 0 ? ms : undefined;
}
