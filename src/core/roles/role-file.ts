import { stringify } from 'yaml';
import { z } from 'zod';
import { listOf, readFrontmatter } from '../documents/frontmatter';
import { Failure } from '../failure';
import { name, validate } from '../schema';
import { isSlipFor, notFound } from '../suggest';
import type { Role } from './role';

/** A model becomes an argument, so it must never read as a flag. */
export const MODEL_NAME = /^\w\S*$/;

const fieldsSchema = z.object({
  description: z.coerce.string().nullish(),
  model: z.string().regex(MODEL_NAME, 'must be the name of a model').nullish(),
  cli: name.nullish(),
  skills: z.preprocess(listOf, z.array(name)),
});

/** A role's name is that of its file. */
export function parseRole(text: string, roleName: string): Role {
  const { fields, body } = readFrontmatter(text);
  const known = Object.keys(fieldsSchema.shape);
  const slip = Object.keys(fields).find((key) => !known.includes(key) && known.some((one) => isSlipFor(one, key)));
  if (slip) throw notFound('field', slip, known);
  if (/^---\s*\n[\w-]+:/.test(body)) throw new Failure('invalid', 'The fields at the top need a closing "---" line.');
  if (!body) throw new Failure('invalid', 'The role has no instructions. Write them under the fields.');
  const { description, model, cli, skills } = validate(fieldsSchema, { skills: [], ...fields });
  return {
    name: roleName,
    description: description?.trim() ?? '',
    instructions: body,
    skills,
    model: model ?? undefined,
    cli: cli ?? undefined,
  };
}

export function roleAsMarkdown({ description, model, cli, skills, instructions }: Role, extra: object = {}): string {
  const fields = { description, model, cli, skills: skills.length > 0 ? skills : undefined, ...extra };
  return `---\n${stringify(fields)}---\n\n${instructions}\n`;
}
