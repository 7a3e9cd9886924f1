import { type ReactNode, useState } from 'react';
import { call } from '../connection';
import { FormDialog } from '../ui/dialog';
import { PathField } from '../ui/path-field';
import { TextField } from '../ui/text-field';
import { Segments } from '../ui/view-bar';
import { browse } from './state';

const WAYS = ['From a folder', 'From a URL'] as const;

export function AddProjectDialog(): ReactNode {
  const [way, setWay] = useState<(typeof WAYS)[number]>('From a folder');
  const [folder, setFolder] = useState('');
  const [url, setUrl] = useState('');
  const [typedName, setName] = useState('');
  const isClone = way === 'From a URL';

  async function add(): Promise<void> {
    const name = typedName.trim() || undefined;
    const path = folder.trim();
    const project = await (isClone
      ? call('project.clone', { name, url, into: path })
      : call('project.add', { name, path }));
    browse(`projects/${project.name}`);
  }

  return (
    <FormDialog
      title="Add a project"
      className="w-130"
      submitLabel={isClone ? 'Clone' : 'Add'}
      canSubmit={(isClone ? url : folder).trim() !== ''}
      onSubmit={add}
    >
      <Segments label="Source" options={WAYS} value={way} onChange={setWay} />
      {isClone && <TextField label="URL" placeholder="https://example.com/shop.git" value={url} onChange={setUrl} />}
      <PathField
        data-autofocus
        label={isClone ? 'Clone into' : 'Folder'}
        placeholder={isClone ? "Swarmdeck's data folder" : undefined}
        value={folder}
        onChange={setFolder}
      />
      <TextField label="Name" placeholder="Chosen for you" value={typedName} onChange={setName} />
    </FormDialog>
  );
}
