import { rm } from 'node:fs/promises';
import { Failure } from '../../core/failure';
import type { GroupHandlers } from '../handler';
import type { Caller } from '../identity/caller';
import type { Teams } from '../teams/teams';
import { findRole, findRoleFile, listRoles, type RoleScope, saveRole } from './catalogue';

export function roleHandlers(teams: Teams): GroupHandlers<'role'> {
  function scopeOf(wanted: string | undefined, { env, agentOf }: Caller): RoleScope {
    const team = wanted ?? agentOf;
    return { env, team: team === undefined ? undefined : teams.find(team) };
  }

  return {
    'role.list': ({ team }, { caller }) => listRoles(scopeOf(team, caller)),
    'role.get': ({ team, name }, { caller }) => findRole(name, scopeOf(team, caller)),
    'role.save': async ({ team, name, markdown, overwrite }, { caller }) => ({
      status: 'saved',
      name,
      path: await saveRole(name, markdown, overwrite, scopeOf(team, caller)),
    }),
    'role.delete': async ({ team, name }, { caller }) => {
      const { path, source, text } = await findRoleFile(name, scopeOf(team, caller));
      if (!path) throw new Failure('forbidden', `${name} is built in, and cannot be deleted.`);
      if (team && source !== 'team') throw new Failure('not-found', `Team ${team} has no role ${name} of its own.`);
      const markdown = text();
      await rm(path);
      return { status: 'deleted', name, markdown };
    },
  };
}
