import type { ComponentProps, ReactNode } from 'react';
import type { AgentCli } from '../../core/agents/agent';
import { splitWords } from '../../core/words';
import { Field, TextInput } from '../ui/inputs';

interface CommandFieldProps {
  command: string;
  /** It gives the command, if one is chosen. */
  profile?: string;
  /** Missing while they are being looked for. */
  installed?: AgentCli[];
  profiles: string[];
  onChange(command: string): void;
  onChooseProfile(profile: string): void;
}

export function CommandField(props: CommandFieldProps): ReactNode {
  const { command, profile, installed, profiles, onChange, onChooseProfile } = props;
  const hint = (
    <div className="flex min-h-5 flex-wrap items-center gap-1">
      {!installed && 'Looking for agent CLIs…'}
      {installed?.length === 0 && 'No known agent CLI was found. Type any command.'}
      {installed?.map((cli) => (
        <Chip
          key={cli.command}
          title={cli.path}
          aria-pressed={cli.command === command}
          onClick={() => onChange(cli.command)}
        >
          {cli.label}
        </Chip>
      ))}
      {profiles.map((name) => (
        <Chip key={name} aria-pressed={name === profile} onClick={() => onChooseProfile(name)}>
          Profile {name}
        </Chip>
      ))}
    </div>
  );
  return (
    <Field label="Agent command" hint={hint}>
      {(id) => (
        <TextInput
          id={id}
          placeholder={profile ? `As in the profile ${profile}` : 'claude'}
          value={command}
          onChange={(event) => onChange(event.target.value)}
          className="font-mono text-sm"
        />
      )}
    </Field>
  );
}

function Chip(props: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className="h-5 rounded bg-active px-1.5 text-muted hover:text-ink aria-pressed:bg-accent/15 aria-pressed:text-accent"
      {...props}
    />
  );
}

export function splitCommand(line: string, field = 'Agent command'): string[] {
  return splitWords(field, line, navigator.userAgent.includes('Windows') ? 'win32' : 'posix');
}
