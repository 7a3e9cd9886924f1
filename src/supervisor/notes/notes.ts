import { existsSync, readdirSync } from 'node:fs';
import { Failure } from '../../core/failure';
import { isName } from '../../core/schema';
import { findMember } from '../../core/teams/team';
import { readDocument, within } from '../files/documents';
import type { GroupHandlers } from '../handler';
import { actingName, type Caller } from '../identity/caller';
import { writeText } from '../store/files';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';

/** The names of an agent's notes. Their folder is not among those that go with the team, so they last. */
export function notesOf(team: Team, agent: string): string[] {
  const folder = team.path('notes', agent);
  return existsSync(folder) ? readdirSync(folder).filter(isName) : [];
}

export const keepsNotes = (team: Team): boolean => existsSync(team.path('notes'));

/** Agents reach their notes by command, since a sandbox or a permission mode keeps them in their worktrees. */
export function noteHandlers(teams: Teams): GroupHandlers<'notes'> {
  const pathOf = (team: Team, agent: string, file: string): string =>
    within(team.path('notes'), team.member(agent).name, file);

  return {
    'notes.list': ({ team: name, agent }, { caller }) => {
      const team = teams.find(name);
      const owner = team.member(ownerOf(team, agent, caller)).name;
      return { folder: team.path('notes', owner), files: notesOf(team, owner) };
    },
    'notes.read': ({ team: name, agent, file }, { caller }) => {
      const team = teams.find(name);
      return { text: readDocument(pathOf(team, ownerOf(team, agent, caller), file)) };
    },
    'notes.write': async ({ team: name, agent, file, text }, { caller }) => {
      const team = teams.find(name);
      const path = pathOf(team, actingName(caller, ownerOf(team, agent, caller)), file);
      await writeText(path, text);
      return { status: 'saved', path };
    },
  };
}

function ownerOf(team: Team, agent: string | undefined, { name }: Caller): string {
  if (agent === undefined && !findMember(team.config, name))
    throw new Failure('invalid', 'Only members have notes. Say whose with --agent.');
  return agent ?? name;
}
