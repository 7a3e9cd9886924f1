import { type ReactNode, useId } from 'react';
import { TextField } from '../ui/text-field';
import { useQuery } from '../ui/use-query';

/** Any word is a type. One that names a role's file is that role too. */
export interface ChosenRole {
  type: string;
  role?: string;
}

interface RoleFieldProps {
  /** Whose own roles are offered as well. */
  team?: string;
  value: ChosenRole;
  onChange(value: ChosenRole): void;
}

export function RoleField({ team, value, onChange }: RoleFieldProps): ReactNode {
  const list = useId();
  const roles = useQuery('role.list', { team }).value ?? [];
  return (
    <>
      <TextField
        label="Role"
        list={list}
        placeholder="general-purpose"
        value={value.role ?? value.type}
        onChange={(type) => onChange({ type, role: roles.find(({ name }) => name === type)?.name })}
      />
      <datalist id={list}>
        {roles.map(({ name, description }) => (
          <option key={name} value={name} label={description} />
        ))}
      </datalist>
    </>
  );
}
