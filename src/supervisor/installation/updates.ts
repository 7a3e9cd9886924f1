import isNewer from 'semver/functions/gt';
import parseVersion from 'semver/functions/valid';
import { z } from 'zod';
import { version } from '../../../package.json';
import { Failure, messageOf } from '../../core/failure';
import type { UpdateCheck } from '../../core/installation/commands';
import { validate } from '../../core/schema';

const TIME_LIMIT_MS = 10_000;

/** What GitHub's API says of a repository's latest release. */
const releaseSchema = z.object({
  tag_name: z
    .string()
    .transform((tag) => parseVersion(tag))
    .pipe(z.string({ error: 'must be a version' })),
  html_url: z.url({ protocol: /^https?$/ }),
});

export async function checkForUpdate(): Promise<UpdateCheck> {
  // A release is built with its repository's address, and the variable names a mirror.
  const source = process.env.SWARMDECK_RELEASES_URL ?? import.meta.env.MAIN_VITE_RELEASES_URL;
  if (!source) return { version, hasSource: false };
  try {
    const response = await fetch(source, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    const { tag_name: latest, html_url: page } = validate(releaseSchema, await response.json());
    return { version, hasSource: true, newer: isNewer(latest, version) ? { version: latest, page } : undefined };
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error);
    throw new Failure('failed', `The latest release could not be read from ${source}: ${cause}`);
  }
}
