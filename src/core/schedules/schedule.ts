import { z } from 'zod';
import { boundedText, choice, name, requiredText } from '../schema';
import { PRIORITIES } from '../tasks/task';

/** The task to make, and when. */
export const scheduleFields = z.object({
  subject: requiredText,
  description: boundedText.default(''),
  owner: z.string().default(''),
  role: z.string().optional(),
  priority: choice(PRIORITIES).default('medium'),
  cron: z.string().trim(),
  timezone: z.string().trim(),
  isOn: z.boolean().default(true),
  /** The file that it was imported from. */
  source: z.string().optional(),
});

export const scheduleSchema = scheduleFields.loose().extend({
  id: name,
  /** Every occurrence up to this moment has been dealt with. */
  since: z.iso.datetime(),
});

export type ScheduleFields = z.output<typeof scheduleFields>;
export type Schedule = z.output<typeof scheduleSchema>;

export interface ScheduleListing extends Schedule {
  /** Missing if it is off, or has no time left. */
  nextAt?: string;
  /** Why it makes no tasks. */
  problem?: string;
}
