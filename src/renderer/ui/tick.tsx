import type { ReactNode } from 'react';

export function Tick({
  label,
  isOn = false,
  onChange,
}: {
  label: string;
  isOn?: boolean;
  onChange(isOn: boolean): void;
}): ReactNode {
  return (
    <label className="flex h-8 shrink-0 items-center gap-2 text-sm text-muted">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onChange(event.target.checked)}
        className="size-3.5 accent-accent-solid"
      />
      {label}
    </label>
  );
}
