import { z } from 'zod';
import { Failure } from '../failure';
import { variableName } from '../keys/commands';
import { HIDDEN, hideKeys, holdsKey } from '../keys/secrets';
import { profileSchema } from './profile';

const text = z.string().trim();
const optionalVariable = text.refine((name) => name === '' || variableName.safeParse(name).success, {
  error: 'must be the name of a variable, such as OPENAI_API_KEY, and not the key itself',
});
const variables = z.record(z.string(), z.string());

function refuseKeys(changes: object, context: z.RefinementCtx): void {
  for (const [field, value] of Object.entries(changes)) {
    if (!holdsKey({ [field]: value })) continue;
    context.addIssue({
      code: 'custom',
      message: `${field} holds what looks like a key, and the config file is no place for one. Put it in the keychain (Settings, or "clawteam key set NAME"), and name it with --api-key-env or --env-map.`,
    });
  }
}

/** A field that is left out keeps its value. */
export const profileChanges = z
  .object({
    description: text,
    agent: text,
    command: z.array(z.string()),
    model: text,
    base_url: text,
    base_url_env: optionalVariable,
    api_key_env: optionalVariable,
    api_key_target_env: optionalVariable,
    env: variables,
    env_map: z.record(z.string(), variableName),
    args: z.array(z.string()),
    prompt_style: profileSchema.shape.prompt_style,
    wake_by_typing: z.boolean(),
  })
  .partial()
  .superRefine(refuseKeys);

export const presetChanges = z
  .object({ description: text, auth_env: optionalVariable, base_url: text, env: variables })
  .partial()
  .superRefine(refuseKeys);

export type ProfileChanges = z.input<typeof profileChanges>;

/** A form sends back what it was shown, so a key that was hidden from it stays as it is stored. */
export function withChanges<Stored extends Record<string, unknown>>(stored: Stored, changes: object): Stored {
  const shown = hideKeys(stored);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const restored = given.map(([field, value]) => [field, restore(field, value, shown[field], stored[field])]);
  return { ...stored, ...Object.fromEntries(restored) };
}

function restore(field: string, value: unknown, shown: unknown, stored: unknown): unknown {
  if (!JSON.stringify(value).includes(HIDDEN)) return value;
  if (JSON.stringify(value) === JSON.stringify(shown)) return stored;
  if (field !== 'env') throw new Failure('invalid', `${field} holds a hidden key. Take ${HIDDEN} out to change it.`);
  const at = (all: unknown, name: string): unknown => (all as Record<string, string> | undefined)?.[name];
  const pairs = Object.entries(value as object);
  return Object.fromEntries(
    pairs.map(([name, one]) => [name, restore(`env.${name}`, one, at(shown, name), at(stored, name))]),
  );
}

/** Reads `NAME=value` pairs. The message does not repeat a wrong one, which may be a key. */
export function parsePairs(what: string, pairs: string[]): Record<string, string> {
  const entries = pairs.map((pair, index) => {
    const [, name, value] = pair.match(/^\s*([^\s=]+)\s*=(.*)$/s) ?? [];
    if (!name) throw new Failure('invalid', `${what}: entry ${index + 1} is not of the form NAME=value.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}
