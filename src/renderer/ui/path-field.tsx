import { FolderOpen } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { call, isDesktop } from '../connection';
import { showFailure } from '../state/toasts';
import { Button } from './button';
import { Field, TextInput } from './inputs';

interface PathFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: ReactNode;
  onChange(path: string): void;
}

/** A path that is typed, or chosen in the system's folder dialog. */
export function PathField({ label, hint, onChange, ...input }: PathFieldProps): ReactNode {
  const browse = (): unknown =>
    call('desktop.chooseFolder', {}).then((folder) => folder && onChange(folder), showFailure);
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <div className="flex gap-2">
          <TextInput id={id} onChange={(event) => onChange(event.target.value)} {...input} />
          {isDesktop && (
            <Button icon={FolderOpen} onClick={browse} className="min-h-8">
              Browse
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
