import { mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure, messageOf } from '../../core/failure';
import { HIDDEN } from '../../core/keys/secrets';
import { type Project, type ProjectListing, projectSchema } from '../../core/projects/commands';
import { isName } from '../../core/schema';
import { notFound } from '../../core/suggest';
import { existingFolder } from '../agents/spawner';
import { Locks } from '../async/locks';
import { holds } from '../files/documents';
import { git } from '../git/git';
import { SharedFolder } from '../store/shared-folder';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';

const CREDENTIALS = /(?<=^https?:\/\/)[^/]*@/i;

/** The folder that a team works on: its repository, or else where its first agent runs. */
function folderOfTeam({ name, live: { view } }: Team): string | undefined {
  return view.workspaces.get(name)?.repo_root ?? view.agents.values().next().value?.cwd;
}

/** Named folders. A team belongs to the one that it works in, so nothing has to be kept in step. */
export class Projects {
  readonly folder: SharedFolder<Project>;
  readonly #locks = new Locks();

  constructor(
    private readonly dataDir: string,
    private readonly teams: Teams,
  ) {
    this.folder = new SharedFolder(join(dataDir, 'projects'), projectSchema, () => teams.changed.emit());
  }

  /** The innermost, if several hold its folder. */
  of(team: Team): Project | undefined {
    const folder = this.folder.records.size > 0 && folderOfTeam(team);
    const around = folder ? [...this.folder.records.values()].filter(({ path }) => holds(path, folder)) : [];
    return around.sort((a, b) => b.path.length - a.path.length)[0];
  }

  describe(project: Project): ProjectListing {
    const own = this.teams.all().filter((team) => this.of(team)?.name === project.name);
    return { ...project, teams: own.map(({ name }) => name) };
  }

  add(folder: string, wanted?: string): Promise<Project> {
    const path = realpathSync.native(existingFolder(folder));
    const namesake = [...this.folder.records.values()].find((project) => project.path === path);
    if (namesake) throw new Failure('conflict', `${path} is the project ${namesake.name} already.`);
    return this.#register(wanted ?? nameFrom(basename(path)), async () => ({ path }));
  }

  /** `cwd` is what a local address is relative to. */
  clone(url: string, cwd: string, wanted?: string, into?: string): Promise<Project> {
    const name = wanted ?? nameFrom(url.replace(/[\\/]*(\.git)?[\\/]*$/, '').replace(/.*[\\/:]/, ''));
    return this.#register(name, async () => {
      const path = into ?? join(this.dataDir, 'clones', name);
      mkdirSync(dirname(path), { recursive: true });
      await git(cwd, ['clone', '--quiet', '--origin=origin', '--', url, path]).catch((error) => {
        const credentials = CREDENTIALS.exec(url)?.[0];
        const reason = messageOf(error).replace(/^git clone failed in .*?: (fatal: )?/, '');
        throw new Failure(
          'failed',
          `It was not cloned: ${credentials ? reason.replaceAll(credentials, HIDDEN) : reason}`,
        );
      });
      const address = url.replace(CREDENTIALS, '');
      // git would keep them in the clone's config, which every agent that works in it can read.
      if (address !== url) await git(path, ['remote', 'set-url', 'origin', address]);
      return { path: realpathSync.native(path), url: address };
    });
  }

  async remove(name: string): Promise<ProjectListing> {
    const project = this.folder.get(name);
    if (!project) throw notFound('project', name, this.folder.records.keys());
    const listing = this.describe(project);
    await this.folder.remove(name);
    return listing;
  }

  #register(name: string, provide: () => Promise<Pick<Project, 'path' | 'url'>>): Promise<Project> {
    return this.#locks.run(name, async () => {
      if (this.folder.get(name))
        throw new Failure('conflict', `There is a project ${name} already. Give another name.`);
      return this.folder.put(name, { name, ...(await provide()) });
    });
  }
}

function nameFrom(text: string): string {
  const name = text.replace(/[^\w.-]+/g, '-').replace(/^[._-]+/, '');
  if (!isName(name)) throw new Failure('invalid', 'Give the project a name of letters, digits, ".", "_" or "-".');
  return name;
}
