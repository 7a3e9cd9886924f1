import { Failure, messageOf } from '../../core/failure';
import type { Task } from '../../core/tasks/task';
import { SUPERVISOR } from '../../core/teams/team';
import { typedPath } from '../../wire/typed-path';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import type { Team } from '../teams/team';
import type { ImportNeeds } from './importer';

// Most runs import nothing, so the readers and their libraries load when they are first needed.
const importer = (): Promise<typeof import('./importer')> => import('./importer');
const openSpec = (): Promise<typeof import('./openspec-cli')> => import('./openspec-cli');

export function importHandlers(needs: ImportNeeds & Pick<Features, 'teams'>): GroupHandlers<'import' | 'openspec'> {
  const { teams } = needs;
  return {
    'import.preview': async (input, { caller }) => {
      const options = { ...input, path: typedPath(caller.cwd, input.path) };
      return (await (await importer()).planImport(needs, teams.find(input.team), options)).report;
    },

    'import.apply': ({ digest, ...input }, { caller }) => {
      const team = teams.find(input.team);
      const options = { ...input, path: typedPath(caller.cwd, input.path) };
      return team.locks.run('import', async () => {
        const { report, apply } = await (await importer()).planImport(needs, team, options);
        if ((digest ?? report.digest) !== report.digest)
          throw new Failure('conflict', 'The files have changed since the preview. Look at it again.');
        await apply();
        return report;
      });
    },

    'openspec.new': async ({ repo, change }, { caller: { cwd, env } }) =>
      (await openSpec()).runOpenSpec(typedPath(cwd, repo), ['new', 'change', change], env),

    'openspec.validate': async ({ repo, change }, { caller: { cwd, env } }) =>
      (await openSpec()).runOpenSpec(
        typedPath(cwd, repo),
        ['validate', change, '--type=change', '--no-interactive'],
        env,
      ),

    'openspec.archive': async ({ repo, change, force }, { caller: { cwd, env } }) => {
      const { checkAllTicked, runOpenSpec } = await openSpec();
      if (!force) checkAllTicked(typedPath(cwd, repo), change);
      return runOpenSpec(typedPath(cwd, repo), ['archive', change, '--yes'], env);
    },
  };
}

/** Keeps the boxes of OpenSpec changes in step with their tasks. One that a crash left behind is set at start-up. */
export function writeTicksBack({ teams, tasks, workspaces }: Pick<Features, 'teams' | 'tasks' | 'workspaces'>): void {
  const isBehind = (task?: Task): task is Task =>
    task?.imported?.box !== undefined && task.imported.box.isTicked !== (task.status === 'completed');

  async function tick(team: Team, id: string): Promise<void> {
    const task = team.live.view.tasks.get(id);
    if (!isBehind(task) || !task.imported?.box) return;
    const box = { ...task.imported.box, isTicked: task.status === 'completed' };
    const imported = { ...task.imported, box };
    await (await import('./ticks'))
      .writeTick(workspaces, team, imported, box, box.isTicked)
      .catch((error) => tasks.comment(team, id, SUPERVISOR, `Its box was not set. ${messageOf(error)}`));
    await tasks.change(team, id, (current) => ({ ...current, imported }));
  }

  function consider(team: Team, task?: Task): void {
    if (isBehind(task)) team.react(() => team.locks.run('ticks', () => tick(team, task.id)));
  }

  tasks.changed.on(consider);
  teams.opened.on((team) => {
    for (const task of team.live.view.tasks.values()) consider(team, task);
  });
}
