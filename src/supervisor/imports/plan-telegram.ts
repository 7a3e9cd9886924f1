import { channelSchema, ownTokenVariable } from '../../core/notifications/channel';
import { validate } from '../../core/schema';
import { keychain } from '../keys/keychain';
import type { Notifications } from '../notifications/notifications';
import { botToken } from '../notifications/services';
import type { Team } from '../teams/team';
import type { Source } from './read-source';
import type { Step } from './step';

const KEY = 'telegram';

/** A channel for this team alone. It waits to be accepted, since the chat may be that of whoever wrote the file. */
export async function planTelegram(
  notifications: Notifications,
  team: Team,
  sources: Source[],
  accept: string[],
): Promise<Step> {
  const source = sources.find(({ telegram }) => telegram);
  if (!source?.telegram) return { items: [], apply: async () => {} };
  const { line, chat, token } = source.telegram;
  const name = `${team.name}-${KEY}`;
  const tokenVariable = ownTokenVariable(name);
  const present = notifications.channels.get(name);
  const isSame = present?.chat === chat && (await botToken(String(present.tokenVariable))) === token;
  const change = isSame ? 'same' : !accept.includes(KEY) ? 'unaccepted' : present ? 'changed' : 'new';

  async function apply(): Promise<void> {
    if (change === 'same' || change === 'unaccepted') return;
    const kept = present?.kind === KEY ? present : {};
    const channel = validate(channelSchema, { team: team.name, ...kept, kind: KEY, name, chat, tokenVariable });
    if ((await botToken(tokenVariable)) !== token) await keychain.write(tokenVariable, token);
    await (present?.kind === KEY ? notifications.channels.put(name, channel) : notifications.add(channel));
  }
  const detail = `Notify chat ${chat}`;
  return {
    items: [{ kind: 'setting', key: KEY, file: source.file, line, title: KEY, detail, change, isRisky: true }],
    apply,
  };
}
