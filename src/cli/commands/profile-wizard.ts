import type { Output } from '../../core/commands';
import { Failure, messageOf } from '../../core/failure';
import { named, type Preset } from '../../core/profiles/preset';
import { splitWords } from '../../core/words';
import type { Invocation } from '../invocation';
import { oneLine } from '../print/prose';

const CUSTOM = 'custom';

/** Asks for a provider, a CLI and a name, saves the profile, and offers the keychain if its key is missing. */
export async function runWizard(cli: Invocation): Promise<Output<'profile.set'>> {
  const presets = await cli.invoke('preset.list', {});
  const provider = await choose(cli, 'Provider', [...Object.keys(presets), CUSTOM]);
  const profile =
    provider === CUSTOM
      ? await custom(cli)
      : await fromPreset(cli, provider, named('preset', presets, provider).preset);
  for (const { variable, source, profiles } of await cli.invoke('key.list', {})) {
    if (source !== 'missing' || !profiles.includes(profile)) continue;
    const prompt = `${oneLine(variable)} is not set. Paste it to store it in the keychain, or press Enter: `;
    const key = await cli.ask({ type: 'line', prompt, isSecret: true });
    if (!key.trim()) continue;
    await cli.invoke('key.set', { variable, key }).catch((error) => {
      throw new Failure('failed', `Profile ${profile} was saved, but its key was not. ${messageOf(error)}`);
    });
  }
  return { status: 'saved', profile };
}

async function fromPreset(cli: Invocation, name: string, { client_overrides }: Preset): Promise<string> {
  const [first = '', ...others] = Object.keys(client_overrides);
  const client = others.length === 0 ? first : await choose(cli, 'Agent CLI', [first, ...others]);
  const profile = await ask(cli, 'Name of the profile', `${client}-${name}`);
  return (await cli.invoke('preset.generate', { name, client, profile })).profile;
}

async function custom(cli: Invocation): Promise<string> {
  const command = splitWords('The command', await ask(cli, 'Command', 'claude'), process.platform);
  const profile = {
    command,
    model: await ask(cli, 'Model (optional)'),
    base_url: await ask(cli, 'Endpoint (optional)'),
    api_key_env: await ask(cli, "Name of the key's variable (optional)"),
  };
  const name = await ask(cli, 'Name of the profile', command[0]);
  return (await cli.invoke('profile.set', { name, profile, isNew: true })).profile;
}

async function ask(cli: Invocation, question: string, usual = ''): Promise<string> {
  const prompt = oneLine(`${question}${usual && ` [${usual}]`}: `);
  return (await cli.ask({ type: 'line', prompt })).trim() || usual;
}

async function choose(cli: Invocation, question: string, choices: string[]): Promise<string> {
  for (const [index, choice] of choices.entries()) await cli.tell(`${String(index + 1).padStart(3)}  ${choice}`);
  const answer = await ask(cli, `${question} (number or name)`);
  const chosen = choices.find((choice, index) =>
    [choice.toLowerCase(), String(index + 1)].includes(answer.toLowerCase()),
  );
  if (!chosen) throw new Failure('invalid', 'That is none of the choices, so nothing was saved.');
  return chosen;
}
