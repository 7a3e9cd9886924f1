import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { boundedText } from '../schema';

/** A path starts with one of these: `projects/shop/src`, `worktrees/web/ann`, `notes/web/ann/api.md`, `roles/qa.md`. */
export const FILE_ROOTS = ['projects', 'worktrees', 'notes', 'roles'] as const;

export interface FileEntry {
  name: string;
  isFolder: boolean;
}

/** What is at a path. Where it is editable, a file can be saved, and a folder can take a new one. */
export type FileContent = { isEditable: boolean } & (
  | { entries: FileEntry[]; text?: undefined }
  | { entries?: undefined; text: string }
);

const onePath = z.object({ path: z.string().default('') });

export const fileCommands = {
  'file.open': { input: onePath, output: shape<FileContent>(), access: 'person', kind: 'read' },
  /** For notes and roles. With `base`, the text that the edit began from, what others wrote since is kept. */
  'file.save': {
    input: onePath.extend({ text: boundedText, base: boundedText.optional() }),
    output: shape<{ text: string }>(),
    access: 'person',
    kind: 'write',
  },
} satisfies Contracts;
