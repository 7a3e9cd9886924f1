import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { provideStandIn } from './electron-stand-in.mjs';
import { attempt, IS_CHECKOUT, ROOT, say } from './run.mjs';
import { installSystemPackage } from './system-packages.mjs';

/** npm may have put it beside an installed package. In a new checkout it is not there yet. */
const PACKAGE = IS_CHECKOUT
  ? join(ROOT, 'node_modules/electron')
  : dirname(createRequire(import.meta.url).resolve('electron'));
const DOWNLOADED = join(PACKAGE, 'dist');
/** Saves waiting for the same failure at every start. It goes when the packages are installed again. */
const STOOD_IN = join(PACKAGE, 'download-failed');
const BINARY =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ?? 'electron';

/**
 * @typedef {object} Electron
 * @property {string} folder
 * @property {string} binary
 * @property {string} version
 * @property {boolean} isStandIn It is not Electron's own download of the locked version.
 * @property {Record<string, string>} env Makes other tools use it.
 */

/**
 * An Electron that can run here: the one that the environment names, Electron's own download, or a stand-in.
 * @returns {Electron}
 */
export function provideElectron() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || downloadOrStandIn();
  const binary = join(folder, BINARY);
  if (process.platform === 'linux' && attempt(['ldd', binary]).stdout.includes('not found')) {
    installSystemPackage("Electron's libraries");
  }
  const isStandIn = folder !== DOWNLOADED;
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  const env = { ELECTRON_EXEC_PATH: binary, ...(isStandIn && { ELECTRON_OVERRIDE_DIST_PATH: folder }) };
  return { folder, binary, version, isStandIn, env };
}

/** @returns {string} The folder of Electron's own binary if it can be had, or else of the stand-in. */
function downloadOrStandIn() {
  // The installer writes this last.
  if (existsSync(join(PACKAGE, 'path.txt'))) return DOWNLOADED;
  if (existsSync(STOOD_IN)) return provideStandIn();
  say('Downloading Electron.');
  const { ok, stderr } = attempt([process.execPath, join(PACKAGE, 'install.js')]);
  if (ok) return DOWNLOADED;
  say(`Electron could not be downloaded: ${stderr.trim().split('\n')[0]}`);
  const standIn = provideStandIn();
  writeFileSync(STOOD_IN, stderr);
  return standIn;
}
