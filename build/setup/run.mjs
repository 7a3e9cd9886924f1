import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url)).replace(/[\\/]$/, '');
export const MANIFEST = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
/** As opposed to a package that npm has installed, which comes built. */
export const IS_CHECKOUT = existsSync(`${ROOT}/src`);
export const IS_ROOT = process.getuid?.() === 0;

/**
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  console.error(`swarmdeck: ${message}`);
}

/**
 * @param {string} message What went wrong, and what to do about it.
 * @returns {never}
 */
export function stop(message) {
  say(message);
  process.exit(1);
}

/**
 * @param {string[]} args Plain words, because on Windows they pass through a shell.
 * @returns {string[]}
 */
export function npm(...args) {
  return [...(process.platform === 'win32' ? ['cmd.exe', '/d', '/c'] : []), 'npm', ...args];
}

/**
 * Runs a command in the project's folder, in full view, and stops if it fails.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run([file, ...args], env) {
  const { status, error } = spawnSync(file, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: 'inherit' });
  if (status !== 0) stop(`"${[file, ...args].join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
}

/**
 * Runs a command for what it prints, whatever comes of it.
 * @param {string[]} command
 * @returns {{ ok: boolean, stdout: string, stderr: string }}
 */
export function attempt([file, ...args]) {
  const { status, stdout, stderr } = spawnSync(file, args, { cwd: ROOT, encoding: 'utf8' });
  return { ok: status === 0, stdout: stdout ?? '', stderr: stderr ?? '' };
}

/**
 * Not for Windows.
 * @param {string} program
 * @returns {boolean}
 */
export function isOnPath(program) {
  return attempt(['/bin/sh', '-c', 'command -v "$0"', program]).ok;
}
