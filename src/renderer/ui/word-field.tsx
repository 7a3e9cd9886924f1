import type { ReactNode } from 'react';
import { Field, Select } from './inputs';

interface WordFieldProps {
  label: string;
  /** What it shows for no choice. */
  none: string;
  words: string[];
  value: string | undefined;
  onChange(word: string | undefined): void;
}

/** One of some names, or none. The present one is offered even if it is not among them. */
export function WordField({ label, none, words, value = '', onChange }: WordFieldProps): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <Select id={id} value={value} onChange={(event) => onChange(event.target.value || undefined)}>
          {[...new Set(['', ...words, value])].map((word) => (
            <option key={word} value={word}>
              {word || none}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
