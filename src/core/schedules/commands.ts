import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { inTeam } from '../teams/commands';
import { type Schedule, type ScheduleListing, scheduleFields } from './schedule';

const oneSchedule = inTeam.extend({ id: z.string() });

export const scheduleCommands = {
  'schedule.list': { input: inTeam, output: shape<ScheduleListing[]>(), access: 'team', kind: 'read' },
  /** The time zone is this machine's unless one is given. */
  'schedule.add': {
    input: inTeam.extend(scheduleFields.partial({ timezone: true }).shape),
    output: shape<ScheduleListing>(),
    access: 'person',
    kind: 'write',
  },
  /** What was missed while it was off is not made up for. */
  'schedule.switch': {
    input: oneSchedule.extend({ isOn: z.boolean() }),
    output: shape<ScheduleListing>(),
    access: 'person',
    kind: 'write',
  },
  'schedule.remove': { input: oneSchedule, output: shape<Schedule>(), access: 'person', kind: 'write' },
} satisfies Contracts;
