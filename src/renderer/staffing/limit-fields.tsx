import type { ReactNode } from 'react';
import { type Limits, limitsOf } from '../../core/staffing/roster';
import { TextField } from '../ui/text-field';

const LABELS = { min: 'At least', max: 'At most', idle: 'Idle minutes' };

/** An empty field is the default, which it shows. */
export function LimitFields({
  limits,
  onChange,
}: {
  limits: Partial<Limits>;
  onChange(changes: Partial<Limits>): void;
}): ReactNode {
  return (['min', 'max', 'idle'] as const).map((key) => (
    <TextField
      key={key}
      type="number"
      min={0}
      step={key === 'idle' ? 'any' : 1}
      label={LABELS[key]}
      placeholder={String(limitsOf(limits)[key])}
      value={limits[key] ?? ''}
      onChange={(text) => onChange({ [key]: text === '' ? undefined : Number(text) })}
      className="tabular-nums"
    />
  ));
}
