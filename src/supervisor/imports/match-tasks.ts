import type { ReadTask } from '../../core/imports/reading';
import { recognise } from '../../core/imports/recognise';
import { labelOf, type Task } from '../../core/tasks/task';
import { inSlices } from '../async/in-slices';
import type { Source } from './read-source';
import { digestOf, freeId } from './step';

/** A task of a file, beside what an earlier import made of it. */
export interface Entry {
  key: string;
  id: string;
  read: ReadTask;
  source: Source;
  /** Of its text. */
  digest: string;
  blockers: Entry[];
  existing?: Task;
}

export const hasBegun = ({ status, lockedBy }: Task): boolean =>
  status === 'completed' || status === 'in_progress' || lockedBy !== '';

const digestOfText = ({ subject, description, priority, roles }: ReadTask): string =>
  digestOf([subject, description, priority, roles]);

export async function matchTasks(all: Task[], sources: Source[]): Promise<Entry[]> {
  const taken = new Set(all.map(({ id }) => id));
  const bySource = new Map(sources.map(({ source }) => [source, [] as Task[]]));
  for (const task of all) bySource.get(task.imported?.source ?? '')?.push(task);
  const entries: Entry[] = [];
  for (const source of sources) {
    const { tasks = [] } = source;
    const { pairs, gone } = recognise(tasks, linesOf(bySource.get(source.source) ?? [], tasks));
    const own = new Map<string, Entry>();
    await inSlices(tasks, (read) => {
      const existing = pairs.get(read)?.task;
      const id = existing?.id ?? freeId(`${source.source}#${read.ref}`, taken);
      const key = sources.length > 1 ? `${source.file}#${read.ref}` : read.ref;
      own.set(read.ref, { key, id, read, source, digest: digestOfText(read), blockers: [], existing });
    });
    for (const entry of own.values()) {
      entry.blockers = entry.read.after.flatMap((ref) => own.get(ref) ?? []);
      entries.push(entry);
    }
    for (const { task } of gone.filter(({ isFixed }) => !isFixed))
      source.remarks.push({
        line: 1,
        message: `${labelOf(task)} (${task.subject}) is no longer in the file, and stays on the board.`,
      });
  }
  return entries;
}

/** As the file had them. A roadmap in prose that has changed since it was broken down needs breaking down again. */
function linesOf(
  earlier: Task[],
  [first]: ReadTask[],
): { task: Task; ref: string; subject: string; isFixed: boolean }[] {
  const roadmap = first?.isForLeader && digestOfText(first);
  return earlier.flatMap((task) => {
    const { ref = '', subject = task.subject, digest } = task.imported ?? {};
    const isFixed = hasBegun(task);
    return roadmap && isFixed && digest !== roadmap ? [] : { task, ref, subject, isFixed };
  });
}
