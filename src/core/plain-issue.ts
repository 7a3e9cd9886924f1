import type { z } from 'zod';
import { plural } from './text';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

/** Says what is wrong with a field in a person's words. Where it gives nothing, zod's own stand. */
export function plainIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return KINDS[issue.expected] && `must be ${KINDS[issue.expected]}`;
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.join(', ')}`;
    case 'too_small':
      if (issue.minimum === 1 && ['string', 'array'].includes(issue.origin)) return 'must not be empty';
      return bound(issue.origin, issue.inclusive ? 'at least' : 'more than', Number(issue.minimum));
    case 'too_big':
      return bound(issue.origin, issue.inclusive ? 'at most' : 'less than', Number(issue.maximum));
    default:
      return undefined;
  }
}

function bound(origin: string, relation: string, limit: number): string {
  if (origin === 'string') return `must have ${relation} ${plural(limit, 'character')}`;
  return origin === 'array' ? `must have ${relation} ${plural(limit, 'item')}` : `must be ${relation} ${limit}`;
}
