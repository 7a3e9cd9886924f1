import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, hasCode } from '../../core/failure';
import type { FILE_ROOTS } from '../../core/files/commands';
import type { Environment } from '../../core/protocol/messages';
import { isName } from '../../core/schema';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import { listFolder } from '../store/files';
import { carryOver } from './documents';
import { group, notesFolder, onDisk, type Place, rolesFolder } from './places';

export function fileHandlers(
  dataDir: string,
  { teams, projects }: Pick<Features, 'teams' | 'projects'>,
): GroupHandlers<'file'> {
  function worktrees(): Place {
    const byTeam = teams.all().flatMap(({ name, live }) => {
      const own = live.view.workspaces.get(name)?.workspaces ?? [];
      return own.length > 0
        ? [[name, group(own.map((one) => [one.agent_name, onDisk(one.worktree_path)]))] as const]
        : [];
    });
    return group(byTeam);
  }

  /** Of every member, and of those whose team has gone. */
  async function notes(): Promise<Place> {
    const root = join(dataDir, 'notes');
    const namesIn = async (folder: string, living: { name: string }[]): Promise<string[]> =>
      [...new Set([...living.map(({ name }) => name), ...(await listFolder(folder))])].filter(isName).sort();
    const byTeam = (await namesIn(root, teams.all())).map(async (team) => {
      const agents = await namesIn(join(root, team), teams.lookUp(team)?.live.view.team.get(team)?.members ?? []);
      return [team, group(agents.map((agent) => [agent, notesFolder(root, team, agent)]))] as const;
    });
    return group(await Promise.all(byTeam));
  }

  function roles(env: Environment | undefined): Place {
    const withRoles = teams.all().filter((team) => existsSync(team.sidePath('roles')));
    return rolesFolder({ env }, new Map(withRoles.map((team) => [team.name, rolesFolder({ env, team })])));
  }

  async function placeAt(path: string, env: Environment | undefined): Promise<Place> {
    const roots: Record<(typeof FILE_ROOTS)[number], Place> = {
      projects: group(Array.from(projects.folder.records.values(), (project) => [project.name, onDisk(project.path)])),
      worktrees: worktrees(),
      notes: await notes(),
      roles: roles(env),
    };
    const parts = path.split('/').filter(Boolean);
    return parts.reduce((place, name) => place.enter(name), group(Object.entries(roots)));
  }

  return {
    'file.open': async ({ path }, { caller }) => (await placeAt(path, caller.env)).open(),

    'file.save': async ({ path, text: edited, base }, { caller }) => {
      const place = await placeAt(path, caller.env);
      if (!place.save) throw new Failure('forbidden', 'Only notes and roles can be edited here.');
      const text = await carryOver(edited, base, await textAt(place));
      await place.save(text);
      return { text };
    },
  };
}

async function textAt(place: Place): Promise<string> {
  try {
    return (await place.open()).text ?? '';
  } catch (error) {
    if (hasCode(error, 'not-found')) return '';
    throw error;
  }
}
