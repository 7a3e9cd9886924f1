import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Failure } from '../../core/failure';
import type { FileContent, FileEntry } from '../../core/files/commands';
import { name as nameSchema, validate } from '../../core/schema';
import { notFound } from '../../core/suggest';
import { findRoleFile, listRoles, type RoleScope, saveRole } from '../roles/catalogue';
import { writeText } from '../store/files';
import { readDocument, within } from './documents';

/** A point in the tree that the file browser shows. Whatever cannot be reached from its top cannot be shown. */
export interface Place {
  enter(name: string): Place;
  open(): FileContent | Promise<FileContent>;
  save?(text: string): Promise<unknown>;
}

/** A folder that is on no disk. */
export function group(children: Iterable<readonly [string, Place]>): Place {
  const places = new Map(children);
  return {
    enter(name): Place {
      const place = places.get(name);
      if (!place) throw notFound('folder', name, places.keys());
      return place;
    },
    open: () => ({ isEditable: false, entries: Array.from(places.keys(), (name) => ({ name, isFolder: true })) }),
  };
}

/** A folder or a file on disk, which is never outside its root. */
export function onDisk(root: string, ...parts: string[]): Place {
  return {
    enter: (name) => onDisk(root, ...parts, name),
    async open(): Promise<FileContent> {
      const path = within(root, ...parts);
      return isFolder(path)
        ? { isEditable: false, entries: await entriesOf(path) }
        : { isEditable: false, text: readDocument(path) };
    },
  };
}

/** An agent's folder of notes, which is not made before its first note is. */
export function notesFolder(root: string, ...parts: string[]): Place {
  const note = (name: string): Place => ({
    enter: onDisk(root, ...parts, name).enter,
    open: async () => {
      const content = await onDisk(root, ...parts, name).open();
      return { ...content, isEditable: content.text !== undefined };
    },
    save: (text) => writeText(within(root, ...parts, validate(nameSchema, name)), text),
  });
  return {
    enter: note,
    async open(): Promise<FileContent> {
      const path = within(root, ...parts);
      return { isEditable: true, entries: existsSync(path) ? await entriesOf(path) : [] };
    },
  };
}

/** The roles of a scope as files, and under them those of each team. Saving a built-in one makes a copy that hides it. */
export function rolesFolder(scope: RoleScope, teams: Map<string, Place> = new Map()): Place {
  const role = (file: string): Place => {
    if (!file.endsWith('.md')) throw new Failure('invalid', 'The name of a role\'s file ends in ".md".');
    const name = validate(nameSchema, basename(file, '.md'));
    return {
      enter: group([]).enter,
      open: async () => ({ isEditable: true, text: (await findRoleFile(name, scope)).text() }),
      save: (text) => saveRole(name, text, true, scope),
    };
  };
  return {
    enter: (name) => teams.get(name) ?? role(name),
    async open(): Promise<FileContent> {
      const own = (await listRoles(scope)).filter(({ source }) => !scope.team || source === 'team');
      const files = own.map(({ name }) => ({ name: `${name}.md`, isFolder: false }));
      return {
        isEditable: true,
        entries: [...Array.from(teams.keys(), (name) => ({ name, isFolder: true })), ...files],
      };
    },
  };
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

async function entriesOf(folder: string): Promise<FileEntry[]> {
  const entries = (await readdir(folder, { withFileTypes: true }))
    .filter(({ name }) => name !== '.git')
    .map((entry) => ({
      name: entry.name,
      isFolder: entry.isSymbolicLink() ? isFolder(join(folder, entry.name)) : entry.isDirectory(),
    }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries.sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name));
}
