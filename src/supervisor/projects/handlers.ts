import { typedPath } from '../../wire/typed-path';
import type { GroupHandlers } from '../handler';
import type { Projects } from './projects';

export function projectHandlers(projects: Projects): GroupHandlers<'project'> {
  return {
    'project.list': () => projects.folder.list().map((project) => projects.describe(project)),
    'project.add': async ({ path, name }, { caller }) =>
      projects.describe(await projects.add(typedPath(caller.cwd, path), name)),
    'project.clone': async ({ url, name, into }, { caller: { cwd } }) =>
      projects.describe(await projects.clone(url, cwd, name, into ? typedPath(cwd, into) : undefined)),
    'project.remove': ({ name }) => projects.remove(name),
  };
}
