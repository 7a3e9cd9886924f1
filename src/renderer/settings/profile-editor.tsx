import { type ReactNode, useState } from 'react';
import { join } from 'shlex';
import { parsePairs } from '../../core/profiles/changes';
import { type Profile, profileSchema } from '../../core/profiles/profile';
import { splitCommand } from '../teams/command-field';
import { Switch } from '../ui/switch';
import { Editor, fromLines, type TextField, toLines } from './editor';
import { Group, Page } from './layout';
import { change } from './state';

const NAME = { key: 'name', label: 'Name', placeholder: 'fast' } as const;

const AGENT = [
  { key: 'description', label: 'Description' },
  { key: 'command', label: 'Command', hint: 'An agent CLI, or any command.', placeholder: 'claude', kind: 'code' },
  { key: 'model', label: 'Model', hint: 'Empty leaves it to the CLI.', kind: 'code' },
  { key: 'args', label: 'Arguments', hint: 'Added after the command.', kind: 'code' },
] as const;

const PROVIDER = [
  {
    key: 'base_url',
    label: 'Endpoint',
    hint: "Empty means the CLI's own provider.",
    placeholder: 'https://',
    kind: 'code',
  },
  {
    key: 'api_key_env',
    label: 'Key name',
    hint: 'A variable or keychain entry, not the key.',
    placeholder: 'OPENROUTER_API_KEY',
    kind: 'code',
  },
  { key: 'env', label: 'Variables', hint: 'One a line.', placeholder: 'NAME=value', kind: 'lines' },
  {
    key: 'env_map',
    label: 'Copied variables',
    hint: 'From the environment or the keychain.',
    placeholder: 'TARGET=SOURCE',
    kind: 'lines',
  },
] as const;

const OTHER_CLIS = [
  { key: 'base_url_env', label: 'Reads its endpoint from', placeholder: 'OPENAI_BASE_URL', kind: 'code' },
  { key: 'api_key_target_env', label: 'Reads its key from', placeholder: 'OPENAI_API_KEY', kind: 'code' },
  {
    key: 'prompt_style',
    label: 'Takes its prompt as',
    hint: 'A flag, "argument" or "paste".',
    placeholder: '-p',
    kind: 'code',
  },
] as const;

type Key = (typeof NAME | (typeof AGENT | typeof PROVIDER | typeof OTHER_CLIS)[number])['key'];

/** With the empty name it makes a new profile. */
export function ProfileEditor({
  name,
  profile = profileSchema.parse({}),
}: {
  name: string;
  profile?: Profile;
}): ReactNode {
  const [wakesByTyping, setWakesByTyping] = useState(profile.wake_by_typing);
  const groups: Record<string, TextField<Key>[]> = {
    Agent: name ? [...AGENT] : [NAME, ...AGENT],
    Provider: [...PROVIDER],
    'For a CLI that Swarmdeck does not know': [...OTHER_CLIS],
  };
  const initial = {
    ...profile,
    name,
    command: join(profile.command) || (profile.agent && join([profile.agent])),
    args: join(profile.args),
    env: toLines(profile.env),
    env_map: toLines(profile.env_map),
    prompt_style: profile.prompt_style ?? '',
  };

  async function save(texts: Record<Key, string>): Promise<void> {
    const words = splitCommand(texts.command, 'Command');
    const changes = {
      ...texts,
      agent: words[0] ?? '',
      command: words.length > 1 ? words : [],
      args: splitCommand(texts.args, 'Arguments'),
      env: texts.env === initial.env ? undefined : parsePairs('Variables', fromLines(texts.env)),
      env_map: parsePairs('Copied variables', fromLines(texts.env_map)),
      prompt_style: texts.prompt_style.trim() || (profile.prompt_style && '-p'),
      wake_by_typing: wakesByTyping,
    };
    await change('profile.set', { name: texts.name, profile: changes, isNew: !name });
  }

  return (
    <Page title={name || 'New profile'}>
      <Editor<Key>
        groups={groups}
        initial={initial}
        onSave={save}
        onRemove={name ? () => change('profile.remove', { name }) : undefined}
      >
        <Group title="Waking">
          <Switch
            label="Wake by typing"
            hint="For a CLI that reports no state. If it is quiet because it shows a dialog, this may answer it."
            isOn={wakesByTyping ?? false}
            onChange={setWakesByTyping}
          />
        </Group>
      </Editor>
    </Page>
  );
}
