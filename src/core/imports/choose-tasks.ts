import { Failure } from '../failure';
import { notFound } from '../suggest';
import type { RunChoice } from './commands';

export interface Candidate {
  key: string;
  file: string;
  /** The keys that it waits for. */
  after: string[];
  isHeld: boolean;
}

/** The held tasks that a choice lets run. "Up to" takes those above it in its file, and all that they wait for. */
export function chooseTasks(tasks: Candidate[], run: RunChoice, wanted = ''): Set<string> {
  const byKey = new Map(tasks.map((task) => [task.key, task]));
  const held = (keys: Iterable<string>): string[] => [...keys].filter((key) => byKey.get(key)?.isHeld);
  if (run === 'none' || run === 'all') return new Set(run === 'all' ? held(byKey.keys()) : []);
  const target = byKey.get(wanted) ?? byKey.get(wanted.replace(/^0+(?=\d)/, ''));
  if (!target) throw notFound('task', wanted, byKey.keys());
  if (run === 'only') {
    const blockers = held(target.after);
    if (blockers.length === 0) return new Set(held([target.key]));
    throw new Failure('conflict', `${target.key} waits for ${blockers.join(', ')}. Run up to it instead.`);
  }
  const above = tasks.slice(0, tasks.indexOf(target) + 1).filter(({ file }) => file === target.file);
  const needed = new Set(above.map(({ key }) => key));
  for (const key of needed) for (const blocker of byKey.get(key)?.after ?? []) needed.add(blocker);
  return new Set(held(needed));
}
