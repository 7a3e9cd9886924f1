import { existsSync, realpathSync, statSync } from 'node:fs';
import { cp, mkdir, readdir, rm, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { version } from '../../../package.json';
import { randomHex } from '../../core/ids';
import { ownBundle, preferFiles } from '../../wire/own-files';
import { renameWhenFree } from '../../wire/replace-file';
import { forgetAppImage } from './app-image';

const IS_WINDOWS = process.platform === 'win32';
const BUNDLES = join('resources', 'app', 'out', 'main');
/** The Windows installer also ends processes by name. */
const RUNTIME = IS_WINDOWS ? 'swarmdeck-host.exe' : 'swarmdeck';
const CURRENT = 'current';

/**
 * An AppImage's files go when it exits, and the Windows installer ends whatever runs from the folder that it updates.
 * On those two, all that outlives the app runs from a copy of it, under a path that stays from release to release.
 */
export async function keepLastingCopy(): Promise<void> {
  const root = dirname(realpathSync(process.execPath));
  const isPackaged = join(root, BUNDLES) === __dirname;
  if (!isPackaged) return;
  const store = storeFolder();
  const isAppImage = root === process.env.APPDIR;
  if (isAppImage) forgetAppImage(process.env, root);
  const isCopy = existsSync(store) && dirname(root) === realpathSync(store);
  if (!isCopy) {
    if (!isAppImage && !IS_WINDOWS) return;
    const copy = join(store, `${version}-${Math.floor(statSync(ownBundle('headless')).mtimeMs).toString(36)}`);
    if (!existsSync(copy)) await copyApp(root, copy);
    await makeCurrent(copy);
  }
  preferFiles({ runtime: join(store, CURRENT, RUNTIME), bundles: join(store, CURRENT, BUNDLES) });
}

function storeFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  return join(
    (IS_WINDOWS ? LOCALAPPDATA : XDG_DATA_HOME) || join(homedir(), '.local', 'share'),
    'swarmdeck',
    'runtime',
  );
}

/** It appears whole or not at all. */
async function copyApp(root: string, copy: string): Promise<void> {
  const partial = `${copy}.${randomHex(6)}`;
  await mkdir(dirname(copy), { recursive: true });
  try {
    await cp(root, partial, { recursive: true, verbatimSymlinks: true });
    await renameWhenFree(join(partial, basename(process.execPath)), join(partial, RUNTIME));
    await renameWhenFree(partial, copy);
  } catch (error) {
    await rm(partial, { recursive: true, force: true });
    // The supervisor of another data folder may have been first.
    if (!existsSync(copy)) throw error;
  }
}

async function makeCurrent(copy: string): Promise<void> {
  const store = dirname(copy);
  const current = join(store, CURRENT);
  if (!existsSync(current) || realpathSync(current) !== realpathSync(copy)) {
    const next = `${copy}.${randomHex(6)}`;
    await symlink(copy, next, 'junction');
    // Windows renames nothing over a junction, so there the running agents' command is gone for a moment.
    if (IS_WINDOWS) await rm(current, { force: true });
    await renameWhenFree(next, current);
  }
  const others = (await readdir(store)).filter((name) => name !== CURRENT && !name.startsWith(basename(copy)));
  for (const name of others) void discard(join(store, name));
}

/** Linux keeps the files of a running program for it. Windows refuses to delete its runtime, so that goes first. */
async function discard(copy: string): Promise<void> {
  try {
    await rm(join(copy, RUNTIME), { force: true });
    await rm(copy, { recursive: true, force: true });
  } catch {
    // It is in use, and goes at a later start.
  }
}
