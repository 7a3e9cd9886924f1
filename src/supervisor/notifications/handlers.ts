import type { Features } from '../features';
import type { GroupHandlers } from '../handler';

export function notifyHandlers({
  teams,
  notifications,
}: Pick<Features, 'teams' | 'notifications'>): GroupHandlers<'notify'> {
  return {
    'notify.list': () => notifications.channels.list().map((channel) => notifications.describe(channel)),
    'notify.add': (channel) => notifications.add({ ...channel, team: channel.team && teams.find(channel.team).name }),
    'notify.remove': async ({ name }) => {
      await notifications.remove(name);
      return { status: 'removed', name };
    },
    'notify.test': async ({ name }) => {
      await notifications.test(name);
      return { status: 'sent', name };
    },
  };
}
