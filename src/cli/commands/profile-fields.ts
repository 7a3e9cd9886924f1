import { Option } from '@commander-js/extra-typings';
import { join } from 'shlex';
import { type ProfileChanges, parsePairs } from '../../core/profiles/changes';
import type { Profile } from '../../core/profiles/profile';
import { splitWords } from '../../core/words';
import { fields, type Prose } from '../print/prose';
import { collect } from '../syntax';

/** The options that `profile set` and `preset set-client` share. */
export const profileOptions = (): Option[] =>
  [
    new Option('--agent <cli>', 'the agent CLI, such as claude'),
    new Option('--description <text>', 'what it is for'),
    new Option('--command <line>', 'a whole command in place of the agent, split as a shell would'),
    new Option('--model <model>', 'the model to ask for'),
    new Option('--base-url <url>', "the provider's endpoint"),
    new Option('--base-url-env <variable>', 'where the CLI reads its endpoint, if that is not known'),
    new Option('--api-key-env <variable>', 'the variable or keychain entry that holds the key'),
    new Option('--api-key-target-env <variable>', 'where the CLI reads its key, if that is not known'),
    new Option('--env <name=value>', 'a variable to set (repeatable)').argParser(collect),
    new Option('--env-map <target=source>', 'a variable to copy from another (repeatable)').argParser(collect),
    new Option('--arg <argument>', 'an argument to add (repeatable)').argParser(collect),
    new Option('--prompt-style <style>', 'how an unknown CLI takes its prompt: argument, paste or a flag'),
    new Option('--wake-by-typing', 'type wake-ups into a CLI that reports no state'),
    new Option('--no-wake-by-typing', 'never do so'),
  ] as Option[];

type TextOption = 'agent' | 'description' | 'command' | 'model' | 'promptStyle';
type EndpointOption = 'baseUrl' | 'baseUrlEnv' | 'apiKeyEnv' | 'apiKeyTargetEnv';
type ProfileOptions = Partial<
  Record<TextOption | EndpointOption, string> & Record<'env' | 'envMap' | 'arg', string[]> & { wakeByTyping: boolean }
>;

export function changesOf(options: ProfileOptions): ProfileChanges {
  return {
    agent: options.agent,
    description: options.description,
    command: options.command === undefined ? undefined : splitWords('--command', options.command, process.platform),
    model: options.model,
    base_url: options.baseUrl,
    base_url_env: options.baseUrlEnv,
    api_key_env: options.apiKeyEnv,
    api_key_target_env: options.apiKeyTargetEnv,
    env: options.env && parsePairs('--env', options.env),
    env_map: options.envMap && parsePairs('--env-map', options.envMap),
    args: options.arg,
    prompt_style: options.promptStyle,
    wake_by_typing: options.wakeByTyping,
  };
}

export const listPairs = (pairs: Record<string, string>): string =>
  join(Object.entries(pairs).map((pair) => pair.join('=')));

export function profileFields(profile: Profile): Prose {
  return fields({
    Command: join(profile.command) || profile.agent,
    Arguments: join(profile.args),
    Model: profile.model,
    Endpoint: profile.base_url,
    'Endpoint goes to': profile.base_url_env,
    Key: profile.api_key_env,
    'Key goes to': profile.api_key_target_env,
    Variables: listPairs(profile.env),
    'Copied variables': listPairs(profile.env_map),
    'Prompt style': profile.prompt_style,
    'Woken by typing': profile.wake_by_typing ? 'yes' : undefined,
  });
}
