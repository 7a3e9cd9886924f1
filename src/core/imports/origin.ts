import { z } from 'zod';

/** Where an imported task came from. No command sets it, so an agent cannot aim a tick at another file. */
export const originSchema = z.looseObject({
  /** The file: from its repository's root, or else absolute. */
  source: z.string(),
  ref: z.string(),
  /** Its title in the file, by which it is known again. */
  subject: z.string().optional(),
  /** Digests of its text and of what it waits for, so that only a change in the file overwrites an edit made here. */
  digest: z.string(),
  links: z.string().optional(),
  /** The task's box in an OpenSpec change. */
  box: z.object({ path: z.string(), subject: z.string(), order: z.string(), isTicked: z.boolean() }).optional(),
});

export type Origin = z.output<typeof originSchema>;
