import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../connection';
import { DocumentEditor } from '../ui/document-editor';
import { EmptyState } from '../ui/empty-state';
import { useQuery } from '../ui/use-query';
import { useBrowsing } from './state';

const ROLE_EXAMPLE = '---\ndescription: What it is for\nmodel: sonnet\nskills: [sql]\n---\n\nIts instructions.';

export function FileView({ path }: { path: string }): ReactNode {
  const { isNew, revision } = useBrowsing();
  const { value, error } = useQuery('file.open', isNew ? undefined : { path }, revision);
  const text = isNew ? '' : value?.text;
  const isRole = path.startsWith('roles/');
  if (error)
    return (
      <EmptyState icon={FileX} title="This file cannot be shown">
        <span className="wrap-anywhere">{error}</span>
      </EmptyState>
    );
  if (text === undefined) return null;
  if (!isNew && !value?.isEditable)
    return (
      <textarea
        readOnly
        aria-label={path}
        wrap="off"
        value={text}
        className="flex-1 resize-none px-5 py-4 font-mono text-sm leading-5 outline-none"
      />
    );
  return (
    <DocumentEditor
      id={path}
      label={path}
      text={text}
      placeholder={isRole ? ROLE_EXAMPLE : undefined}
      hint={() => (isRole ? `${path}. Agents that are made from now on get your changes.` : path)}
      onSave={(draft) =>
        call('file.save', { path, ...draft }).then(() => useBrowsing.setState({ isNew: false, revision: {} }))
      }
    />
  );
}
