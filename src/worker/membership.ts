import { availableParallelism, hostname } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '../core/failure';
import { randomHex } from '../core/ids';
import { MAX_RUNNING_AGENTS } from '../core/limits';
import { isName, validate } from '../core/schema';
import { type Offer, offerSchema } from '../supervisor/machines/link-commands';
import { readRecord, writeRecord } from '../supervisor/store/files';
import { parseLinkUrl } from '../wire/link';

const membershipSchema = offerSchema.extend({ url: z.string(), token: z.string(), hasJoined: z.boolean() });

/** Whom a worker works for, what it offers, and the token by which it is known there. */
export type Membership = z.output<typeof membershipSchema>;
export type Choices = Partial<Offer & { url: string }>;

const fileIn = (dataDir: string): string => join(dataDir, 'worker.json');

export function saveMembership(dataDir: string, membership: Membership): Promise<void> {
  return writeRecord(fileIn(dataDir), membership, 0o600);
}

/** What is not chosen now stays as it was last time. A token is for one supervisor, wherever that has moved to. */
export function membershipFor(dataDir: string, choices: Choices): Membership {
  const stored = readRecord(fileIn(dataDir), membershipSchema);
  const url = choices.url ?? stored?.url;
  if (!url) throw new Failure('invalid', 'This worker has joined nothing yet. Give it an address with --join.');
  const { fingerprint } = parseLinkUrl(url);
  const known = stored && parseLinkUrl(stored.url).fingerprint === fingerprint ? stored : undefined;
  return validate(membershipSchema, {
    url,
    name: choices.name ?? stored?.name ?? (isName(hostname()) ? hostname() : 'worker'),
    roles: choices.roles ?? stored?.roles ?? [],
    capacity: choices.capacity ?? stored?.capacity ?? Math.min(availableParallelism(), MAX_RUNNING_AGENTS),
    token: known?.token ?? randomHex(48),
    hasJoined: known?.hasJoined ?? false,
  });
}
