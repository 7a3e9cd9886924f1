import { resolve } from 'node:path';
import type { GroupHandlers } from '../handler';
import type { Projects } from './projects';

export function projectHandlers(projects: Projects): GroupHandlers<'project'> {
  return {
    'project.list': () => projects.folder.list().map((project) => projects.describe(project)),
    'project.add': async ({ path, name }, { caller }) =>
      projects.describe(await projects.add(resolve(caller.cwd, path), name)),
    'project.clone': async ({ url, name, into }, { caller: { cwd } }) =>
      projects.describe(await projects.clone(url, cwd, name, into ? resolve(cwd, into) : undefined)),
    'project.remove': ({ name }) => projects.remove(name),
  };
}
