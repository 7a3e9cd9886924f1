import { existsSync, readdirSync } from 'node:fs';
import { isName } from '../../core/schema';
import { readDocument, within } from '../files/documents';
import type { GroupHandlers } from '../handler';
import { actingName } from '../identity/caller';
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
      const owner = team.member(agent ?? caller.name).name;
      return { folder: team.path('notes', owner), files: notesOf(team, owner) };
    },
    'notes.read': ({ team, agent, file }, { caller }) => ({
      text: readDocument(pathOf(teams.find(team), agent ?? caller.name, file)),
    }),
    'notes.write': async ({ team, agent, file, text }, { caller }) => {
      const path = pathOf(teams.find(team), actingName(caller, agent), file);
      await writeText(path, text);
      return { status: 'saved', path };
    },
  };
}
