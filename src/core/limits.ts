const MEGABYTE = 1024 * 1024;

export const MAX_RUNNING_AGENTS = 256;
export const DEFAULT_MAX_AGENTS = 32;
export const MAX_TASKS = 100_000;
export const SCROLLBACK_LINES = 5000;
/** For a message, a plan or a template. */
export const MAX_TEXT_BYTES = MEGABYTE;
/** For a request or an imported file. */
export const MAX_REQUEST_BYTES = 16 * MEGABYTE;

/** The major version. Electron brings a Node of its own, to which this does not apply. */
export const OLDEST_NODE = 26;
