import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { delimiter, dirname, join, relative } from 'node:path';
import { Failure } from '../../core/failure';
import type { CommandLink } from '../../core/installation/commands';
import type { Environment } from '../../core/protocol/messages';
import { userFolder } from '../../wire/data-dir';
import { ownBundle, ownRuntime } from '../../wire/own-files';
import { renameWhenFree } from '../../wire/replace-file';
import { findExecutable } from '../agents/environment';
import { writeText } from '../store/files';
import { batchLauncher, LAUNCHER_MARK, shellLauncher } from './launcher-script';

const IS_WINDOWS = process.platform === 'win32';
const LARGEST_LAUNCHER_BYTES = 16 * 1024;

/** The person's own folder that is most often on the PATH already. */
function linkPath(env: Environment): string {
  if (IS_WINDOWS) return join(env.LOCALAPPDATA ?? '', 'Microsoft', 'WindowsApps', 'clawteam.cmd');
  return join(dirname(userFolder(env)), '.local', 'bin', 'clawteam');
}

const setAside = (path: string): string => `${path}.before-swarmdeck`;
/** A link counts, even one that leads nowhere. */
const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function isLauncher(path: string): boolean {
  return smallFile(path).includes(LAUNCHER_MARK);
}

/** Ours by any way of installing. npm makes a link or, on Windows, a script that names the bundle. */
function isOurs(path: string): boolean {
  const isNpmScript = smallFile(path).includes(join('node_modules', 'swarmdeck', 'out'));
  return isLauncher(path) || isNpmScript || realpathSync(path) === ownBundle('clawteam');
}

function smallFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= LARGEST_LAUNCHER_BYTES ? readFileSync(path, 'utf8') : '';
}

export async function describeLink(env: Environment): Promise<CommandLink> {
  const path = linkPath(env);
  const found = await findExecutable('clawteam', env);
  return {
    path,
    isLinked: isLauncher(path),
    isInTheWay: isTaken(path) && !isLauncher(path),
    isFolderOnPath: (env.PATH ?? '').split(delimiter).some((folder) => folder && !relative(folder, dirname(path))),
    ...(found && {
      found: { path: found, isOurs: isOurs(found) },
    }),
  };
}

export async function link(env: Environment, force: boolean): Promise<void> {
  const { path, isInTheWay, found } = await describeLink(env);
  // npm has put it in this very place.
  if (isInTheWay && found?.isOurs && found.path === path) return;
  const other = isInTheWay ? path : found?.isOurs === false && found.path;
  if (other && !force) {
    throw new Failure('needs-force', `${other} is another clawteam. Use --force to add this one all the same.`);
  }
  if (isInTheWay && isTaken(setAside(path))) {
    throw new Failure('conflict', `${setAside(path)} is there from an earlier time. Move it away first.`);
  }
  if (isInTheWay) await renameWhenFree(path, setAside(path));
  // Writing through a link would change the script that it leads to.
  else await rm(path, { force: true });
  const launcher = { runtime: ownRuntime(), client: ownBundle('clawteam'), isElectron: 'electron' in process.versions };
  await writeText(path, IS_WINDOWS ? batchLauncher(launcher, process.env) : shellLauncher(launcher), 0o755);
}

export async function unlink(env: Environment): Promise<void> {
  const path = linkPath(env);
  if (!isLauncher(path)) return;
  await rm(path);
  if (isTaken(setAside(path))) await renameWhenFree(setAside(path), path);
}
