import { basename, join } from 'node:path';
import { Failure, messageOf } from '../../core/failure';
import type { Environment } from '../../core/protocol/messages';
import type { Role, RoleListing, RoleSource } from '../../core/roles/role';
import { isName } from '../../core/schema';
import { notFound } from '../../core/suggest';
import { compareText } from '../../core/text';
import { userFolder } from '../../wire/data-dir';
import { readDocument } from '../files/documents';
import { listFolder, writeText } from '../store/files';
import type { Team } from '../teams/team';

const BUILT_IN = import.meta.glob<string>('../../../roles/*.md', { query: '?raw', import: 'default', eager: true });

/** Whose roles are meant: the user's, by their environment, and before those a team's own. */
export interface RoleScope {
  env?: Environment;
  team?: Team;
}

interface Entry {
  source: RoleSource;
  /** A built-in one has none. */
  path?: string;
  text(): string;
}

export async function listRoles(scope: RoleScope): Promise<RoleListing[]> {
  const listings = Array.from(await catalogue(scope), ([name, entry]) =>
    read(name, entry).then(
      ({ description, model }): RoleListing => ({ name, description, model, source: entry.source }),
      (error): RoleListing => ({ name, description: '', source: entry.source, error: messageOf(error) }),
    ),
  );
  return (await Promise.all(listings)).sort((a, b) => compareText(a.name, b.name));
}

export async function findRole(name: string, scope: RoleScope): Promise<Role> {
  return read(name, await findRoleFile(name, scope));
}

export async function findRoleFile(name: string, scope: RoleScope): Promise<Entry> {
  const entries = await catalogue(scope);
  const entry = entries.get(name);
  if (!entry) throw notFound('role', name, entries.keys());
  return entry;
}

/** Into the team's roles if the scope has a team, and otherwise into the user's. */
export async function saveRole(name: string, markdown: string, overwrite: boolean, scope: RoleScope): Promise<string> {
  await read(name, { source: 'user', text: () => markdown });
  const entry = (await catalogue(scope)).get(name);
  const existing = entry?.source === (scope.team ? 'team' : 'user') ? entry.path : undefined;
  if (existing && !overwrite) throw new Failure('needs-force', `${existing} already exists.`);
  const path = existing ?? join(rolesFolder(scope), `${name}.md`);
  await writeText(path, markdown);
  return path;
}

const rolesFolder = ({ env = process.env, team }: RoleScope): string =>
  team?.sidePath('roles') ?? join(userFolder(env), 'roles');

async function catalogue({ env, team }: RoleScope): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for (const [path, text] of Object.entries(BUILT_IN))
    entries.set(basename(path, '.md'), { source: 'builtin', text: () => text });
  const addFrom = async (folder: string, source: RoleSource): Promise<void> => {
    for (const file of await listFolder(folder)) {
      const name = /^(.*)\.md$/i.exec(file)?.[1];
      const path = join(folder, file);
      if (name && isName(name)) entries.set(name, { source, path, text: () => readDocument(path) });
    }
  };
  await addFrom(rolesFolder({ env }), 'user');
  if (team) await addFrom(rolesFolder({ team }), 'team');
  return entries;
}

async function read(name: string, { path = name, text }: Entry): Promise<Role> {
  const { parseRole } = await import('../../core/roles/role-file');
  const markdown = text();
  try {
    return parseRole(markdown, name);
  } catch (error) {
    throw new Failure('invalid', `${path}: ${messageOf(error)}`);
  }
}
