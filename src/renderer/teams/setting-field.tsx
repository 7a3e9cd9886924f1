import type { ReactNode } from 'react';
import { Field, Select, TextArea, TextInput } from '../ui/inputs';
import { Switch } from '../ui/switch';
import { type Draft, SETTING_FORMS, type SettingKey } from './setting-forms';

interface SettingFieldProps {
  name: SettingKey;
  draft: Draft;
  /** Those who could review. */
  agents: string[];
  onChange(draft: Draft): void;
}

export function SettingField({ name, draft, agents, onChange }: SettingFieldProps): ReactNode {
  const { label, hint = '', kind, options = {} } = SETTING_FORMS[name];
  if (typeof draft === 'boolean') return <Switch label={label} hint={hint} isOn={draft} onChange={onChange} />;

  const control = { value: draft, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  if (kind === 'word') {
    const words = new Set([...Object.keys(options), ...(name === 'review' ? agents : []), draft]);
    const meaning = options[draft]?.[1];
    const isRisky = name === 'permissions' && draft === 'full';
    return (
      <Field label={label} hint={isRisky ? <span className="text-danger">{meaning}</span> : meaning}>
        {(id) => (
          <Select id={id} {...control}>
            {[...words].map((word) => (
              <option key={word} value={word}>
                {options[word]?.[0] ?? `By ${word}`}
              </option>
            ))}
          </Select>
        )}
      </Field>
    );
  }
  return (
    <Field label={label} hint={hint}>
      {(id) =>
        kind !== 'commands' ? (
          <TextInput id={id} inputMode={kind === 'number' ? 'decimal' : 'text'} {...control} className="tabular-nums" />
        ) : (
          <TextArea
            id={id}
            placeholder="One on each line"
            {...control}
            className="min-h-8 font-mono text-sm leading-5"
          />
        )
      }
    </Field>
  );
}
