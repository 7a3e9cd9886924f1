import { z } from 'zod';

/** Guidance for a team's agents, imported from an editor's rules or from an OpenSpec change. */
export const ruleSchema = z.object({
  name: z.string(),
  /** The file that it came from. */
  source: z.string(),
  applies: z.enum(['always', 'files', 'topic', 'request']),
  globs: z.array(z.string()),
  description: z.string(),
  text: z.string(),
});

export type Rule = z.output<typeof ruleSchema>;

export function whenItApplies({ applies, globs, description }: Omit<Rule, 'source'>): string {
  const words = {
    always: 'always',
    files: `for files that match ${globs.join(', ')}`,
    topic: `when it bears on the work: ${description.replace(/\s+/g, ' ')}`,
    request: 'only when it is asked for',
  };
  return words[applies];
}
