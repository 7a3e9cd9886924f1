import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { type ChannelListing, channelSchema } from './channel';

const oneChannel = z.object({ name: z.string() });

export const notifyCommands = {
  'notify.list': { input: z.object({}), output: shape<ChannelListing[]>(), access: 'person', kind: 'read' },
  'notify.add': { input: channelSchema, output: shape<ChannelListing>(), access: 'person', kind: 'write' },
  'notify.remove': {
    input: oneChannel,
    output: shape<{ status: 'removed'; name: string }>(),
    access: 'person',
    kind: 'write',
  },
  /** Sends one message now, and fails with the reason if it does not arrive. */
  'notify.test': {
    input: oneChannel,
    output: shape<{ status: 'sent'; name: string }>(),
    access: 'person',
    kind: 'read',
  },
} satisfies Contracts;
