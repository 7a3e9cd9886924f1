import { z } from 'zod';
import { Failure } from './failure';
import { MAX_TEXT_BYTES } from './limits';
import { plainIssue } from './plain-issue';

/** Names become folders, branches and arguments, so a leading dot or dash and what git refuses are ruled out too. */
const NAME_PATTERN = /^(?![.-])(?!.*\.\.)(?!.*\.(lock)?$)[A-Za-z0-9._-]{1,100}$/;

export const isName = (text: string): boolean => NAME_PATTERN.test(text);

export const name = z.string().regex(NAME_PATTERN, {
  error: ({ input }) =>
    `${JSON.stringify(input)} is not a valid name: use up to 100 letters, digits, ".", "_" or "-", and start with a letter or digit`,
});

export const boundedText = z.string().refine((text) => new TextEncoder().encode(text).length <= MAX_TEXT_BYTES, {
  error: 'is over the limit of 1 MB',
});

export const requiredText = boundedText.refine((text) => text.trim() !== '', { error: 'must not be empty' });

/** One of a few lower-case words, in any letter case. */
export function choice<const Words extends readonly string[]>(
  words: Words,
): z.ZodType<Words[number], Words[number] | (string & {})> {
  const word = z.enum(words, { error: ({ input }) => `${JSON.stringify(input)} is not one of ${words.join(', ')}` });
  return z
    .string()
    .trim()
    .toLowerCase()
    .pipe(word as z.ZodType<Words[number], string>);
}

/**
 * A record on disk. As in ClawTeam, `blocked_by` reads as `blockedBy` and a null reads as a missing key.
 * Unlike there, unknown keys are kept.
 */
export function storedRecord<Shape extends z.ZodRawShape>(
  shape: Shape,
  aliases: Record<string, keyof Shape & string> = {},
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const snakeCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const spellings = new Map([
    ...Object.keys(shape).map((key) => [snakeCase(key), key] as const),
    ...Object.entries(aliases),
  ]);
  const normalise = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const record: Record<string, unknown> = {};
    for (const [spelling, field] of Object.entries(value)) {
      const key = spellings.get(spelling) ?? spelling;
      if (field !== null || !Object.hasOwn(shape, key)) record[key] = field;
    }
    return record;
  };
  return z.preprocess(normalise, z.looseObject(shape)) as z.ZodType<z.output<z.ZodObject<Shape>>>;
}

/** Parses a value, or fails in one line that names the first wrong field. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: plainIssue });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = z.core.toDotPath(issue?.path ?? []);
  throw new Failure('invalid', `${field && `${field}: `}${issue?.message}`);
}
