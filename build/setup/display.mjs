import { requireProgram } from './system-packages.mjs';

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * Makes sure that there is a display, or that a virtual one can be started.
 * @returns {void}
 */
export function requireDisplay() {
  if (hasDisplay()) return;
  requireProgram('xvfb-run');
  requireProgram('xauth');
}

/**
 * The command, on a virtual display if there is no real one.
 * @param {string[]} command
 * @returns {string[]}
 */
export function withDisplay(command) {
  if (hasDisplay()) return command;
  requireDisplay();
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command];
}
