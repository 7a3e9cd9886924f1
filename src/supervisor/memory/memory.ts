import { existsSync } from 'node:fs';
import { Failure, hasCode } from '../../core/failure';
import { bounded, EMPTY_MEMORY, LIBRARIAN, withEntry } from '../../core/memory/memory';
import type { Task } from '../../core/tasks/task';
import type { Member } from '../../core/teams/team';
import { truncate, withoutControls } from '../../core/text';
import type { Features } from '../features';
import { carryOver, readDocument } from '../files/documents';
import type { GroupHandlers } from '../handler';
import { writeText } from '../store/files';
import type { Team } from '../teams/team';

const MAX_LOGGED_SUBJECT = 120;

const fileOf = (team: Team): string => team.sidePath('memory.md');

export const memoryOf = (team: Team): string => (existsSync(fileOf(team)) ? readDocument(fileOf(team)) : '');

const librarianOf = (team: Team): Member | undefined =>
  team.isReadable ? team.config.members.find(({ agentType }) => agentType.toLowerCase() === LIBRARIAN) : undefined;

/** The team's memory. Completed tasks are logged once it has one, or has a librarian. */
export function memory({ teams, tasks, mail }: Pick<Features, 'teams' | 'tasks' | 'mail'>): GroupHandlers<'memory'> {
  /** What the librarian last read, and so what its rewrite began from. */
  const lastRead = new WeakMap<Team, string>();

  function change(team: Team, edit: (text: string) => string | Promise<string>): Promise<{ text: string }> {
    return team.locks.run('memory', async () => {
      // With a NUL in it the file would no longer read as text, and could not even be rewritten.
      const text = bounded(withoutControls(await edit(memoryOf(team))));
      await writeText(fileOf(team), text);
      return { text };
    });
  }

  async function log(team: Team, { id, subject, owner, updatedAt }: Task, librarian?: Member): Promise<void> {
    const what = `${truncate(subject, MAX_LOGGED_SUBJECT)} (${[id, owner].filter(Boolean).join(', ')})`;
    await change(team, (text) => withEntry(text || EMPTY_MEMORY, 'task', `${updatedAt.slice(0, 10)} ${what}`)).catch(
      (error) => {
        if (!hasCode(error, 'limit')) throw error;
      },
    );
    if (librarian && librarian.name !== owner)
      await mail.notify(team, librarian.name, `Completed: ${what}. Put what others should know of it in the memory.`);
  }

  tasks.edited.on((team, task, previous) => {
    if (task?.status !== 'completed' || !previous || previous.status === 'completed') return;
    const librarian = librarianOf(team);
    if (librarian || existsSync(fileOf(team))) team.react(() => log(team, task, librarian));
  });

  return {
    'memory.get': ({ team: name }, { caller }) => {
      const team = teams.find(name);
      const text = memoryOf(team);
      if (caller.name === librarianOf(team)?.name) lastRead.set(team, text || EMPTY_MEMORY);
      return { text };
    },
    'memory.add': ({ team, kind, text: entry }, { caller }) =>
      change(teams.find(team), (text) => withEntry(text || EMPTY_MEMORY, kind, `${entry} (${caller.name})`)),
    'memory.set': async ({ team: name, text, base }, { caller }) => {
      const team = teams.find(name);
      const isLibrarian = caller.name === librarianOf(team)?.name;
      if (caller.agentOf && !isLibrarian)
        throw new Failure('forbidden', 'Only the person or the librarian may rewrite the memory. Use "memory add".');
      const begunFrom = base ?? (isLibrarian ? lastRead.get(team) : undefined);
      const saved = await change(team, (current) => carryOver(text, begunFrom, current || EMPTY_MEMORY));
      if (isLibrarian) lastRead.set(team, text);
      return saved;
    },
  };
}
