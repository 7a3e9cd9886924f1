import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST, npm, ROOT, run, say, stop } from './run.mjs';

const AGENT_CLIS = 'e2e/agents/clis';
const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error'];

/**
 * Installs the locked packages, unless they are the ones installed.
 * @returns {void}
 */
export function installDependencies() {
  const oldest = Number(MANIFEST.engines.node.replace('>=', ''));
  if (Number.parseInt(process.versions.node, 10) < oldest)
    stop(`Node ${oldest} or later is needed, and this is ${process.version}.`);
  if (isCurrent('.')) return;
  say('Installing dependencies.');
  run(npm('ci', '--include=dev', ...QUIETLY));
}

/**
 * Installs the pinned agent CLIs, which only the tests use.
 * @returns {void}
 */
export function installAgentClis() {
  if (process.platform === 'win32' || isCurrent(AGENT_CLIS)) return;
  say('Installing the agent CLIs that the tests drive.');
  run(npm('ci', '--prefix', AGENT_CLIS, ...QUIETLY));
}

/**
 * npm installs the keychain's native code for this processor only, and a Mac packs the app for both.
 * @returns {void}
 */
export function installMacKeychains() {
  const { version } = packagesIn('package-lock.json')['node_modules/@napi-rs/keyring'];
  const both = ['arm64', 'x64'].map((arch) => `@napi-rs/keyring-darwin-${arch}@${version}`);
  run(npm('install', '--no-save', '--force', ...QUIETLY, ...both));
}

/**
 * @param {string} project
 * @returns {boolean}
 */
function isCurrent(project) {
  const installed = packagesIn(`${project}/node_modules/.package-lock.json`);
  return Object.entries(packagesIn(`${project}/package-lock.json`)).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}
