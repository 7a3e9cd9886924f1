import type { ReactNode } from 'react';
import { isContainer, PLACEMENTS, type PlacementChoice } from '../../core/machines/placement';
import type { TemplateAgent } from '../../core/templates/template';
import { Field, Select } from '../ui/inputs';
import { TextField } from '../ui/text-field';

const LABELS = { local: 'This computer', worker: 'A worker', docker: 'Docker', kubernetes: 'Kubernetes' };

export type Placements = Record<string, PlacementChoice>;

interface PlacementFieldsProps {
  roles: TemplateAgent[];
  chosen: Placements;
  onChange(chosen: Placements): void;
}

/** Where each role runs. A field that is left empty follows the template, whose value shows in it. */
export function PlacementFields({ roles, chosen, onChange }: PlacementFieldsProps): ReactNode {
  return roles.map((role) => (
    <fieldset key={role.name} aria-label={role.name}>
      <RolePlacement
        label={`${role.name} runs on`}
        usual={role}
        chosen={chosen[role.name] ?? {}}
        onChange={(change) => onChange({ ...chosen, [role.name]: { ...chosen[role.name], ...change } })}
      />
    </fieldset>
  ));
}

interface RolePlacementProps {
  label: string;
  /** What holds where nothing is chosen. */
  usual?: PlacementChoice;
  chosen: PlacementChoice;
  onChange(change: PlacementChoice): void;
}

export function RolePlacement({ label: title, usual = {}, chosen, onChange }: RolePlacementProps): ReactNode {
  const placement = chosen.placement ?? usual.placement ?? 'local';
  const text = (key: 'image' | 'namespace', label: string, example: string): ReactNode => (
    <TextField
      label={label}
      placeholder={usual[key] ?? example}
      defaultValue={chosen[key]}
      onChange={(value) => onChange({ [key]: value.trim() || undefined })}
    />
  );
  const amount = (key: 'cpus' | 'memory_gb' | 'gpus', label: string, otherwise: string): ReactNode => (
    <TextField
      label={label}
      type="number"
      min={0}
      step="any"
      placeholder={String(usual[key] ?? otherwise)}
      defaultValue={chosen[key]}
      onChange={(value) => onChange({ [key]: value ? Number(value) : undefined })}
    />
  );
  return (
    <div className="grid grid-cols-2 gap-x-4 gap-y-3">
      <Field label={title}>
        {(id) => (
          <Select
            id={id}
            value={placement}
            onChange={({ target }) => onChange({ placement: target.value as typeof placement })}
          >
            {PLACEMENTS.map((one) => (
              <option key={one} value={one}>
                {LABELS[one]}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {placement !== 'local' && (
        <TextField
          label="Variables to pass"
          placeholder={usual.variables?.join(', ') ?? 'Such as ANTHROPIC_API_KEY'}
          defaultValue={chosen.variables?.join(', ')}
          onChange={(value) => onChange({ variables: value.match(/[^\s,]+/g) ?? undefined })}
        />
      )}
      {isContainer(placement) && (
        <>
          {text('image', 'Image', 'Such as swarmdeck-worker')}
          <div className="grid grid-cols-3 gap-2">
            {amount('cpus', 'Cores', 'Any')}
            {amount('memory_gb', 'RAM (GB)', 'Any')}
            {amount('gpus', 'GPUs', '0')}
          </div>
          {placement === 'kubernetes' && text('namespace', 'Namespace', "The context's")}
        </>
      )}
    </div>
  );
}
