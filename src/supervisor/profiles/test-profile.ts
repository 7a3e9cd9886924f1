import type { ProfileTest } from '../../core/profiles/commands';
import { commandOfProfile } from '../agents/choose-command';
import { askOnce, type Question } from './ask-once';

const TIME_LIMIT_MS = 120_000;

export async function testProfile(
  { name: profile, ...question }: Pick<Question, 'prompt' | 'cwd' | 'signal'> & { name: string },
  base: Record<string, string>,
): Promise<ProfileTest> {
  const command = commandOfProfile(profile, base);
  return { profile, ...(await askOnce({ ...question, command, profile, timeLimitMs: TIME_LIMIT_MS }, base)) };
}
