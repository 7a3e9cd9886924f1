import { File, Folder } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FileEntry } from '../../core/files/commands';
import { ErrorText } from '../ui/error-text';
import { TextInput } from '../ui/inputs';
import { ListRow } from '../ui/list';
import { useQuery } from '../ui/use-query';
import { VirtualList } from '../ui/virtual-list';
import { browse, useBrowsing } from './state';

const nameOf = ({ name }: FileEntry): string => name;

export function FileList(): ReactNode {
  const { folder, file, revision } = useBrowsing();
  const { value, error } = useQuery('file.open', { path: folder }, revision);
  const entries = value?.entries ?? [];
  const [typed, setTyped] = useState('');

  function create(): void {
    const name = /\.\w+$/.test(typed.trim()) ? typed.trim() : `${typed.trim()}.md`;
    browse(folder, name, !entries.map(nameOf).includes(name));
    setTyped('');
  }

  return (
    <div className="flex w-64 max-w-1/3 shrink-0 flex-col gap-2 border-r p-2">
      {value?.isEditable && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (typed.trim()) create();
          }}
        >
          <TextInput
            aria-label="New file"
            placeholder={`Name a new ${folder.startsWith('roles') ? 'role' : 'note'}…`}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </form>
      )}
      <ErrorText>{error}</ErrorText>
      {value && entries.length === 0 && <p className="px-2 py-1 text-faint">Nothing here yet.</p>}
      <VirtualList label="Files" items={entries} keyOf={nameOf} usualHeight={28}>
        {({ name, isFolder }) => (
          <ListRow
            title={name}
            isCurrent={name === file}
            onClick={() => (isFolder ? browse(`${folder}/${name}`) : browse(folder, name))}
          >
            {isFolder ? <Folder /> : <File />}
            <span className="truncate">{name}</span>
          </ListRow>
        )}
      </VirtualList>
    </div>
  );
}
