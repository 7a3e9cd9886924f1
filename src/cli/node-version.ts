import { Failure } from '../core/failure';
import { OLDEST_NODE } from '../core/limits';

/** On an older Node the code would load, and then fail at the first thing that it lacks. */
export function requireCurrentNode(): void {
  if (process.versions.electron || Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) return;
  throw new Failure('failed', `Node ${OLDEST_NODE} or later is needed, and this is ${process.versions.node}.`);
}
