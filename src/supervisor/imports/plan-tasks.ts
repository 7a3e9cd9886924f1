import { Failure } from '../../core/failure';
import { chooseTasks } from '../../core/imports/choose-tasks';
import type { ImportItem, RunChoice } from '../../core/imports/commands';
import type { ReadTask } from '../../core/imports/reading';
import { answersTo } from '../../core/tasks/assignment';
import { addDependencies, reaches, removeDependencies, type TaskLookup } from '../../core/tasks/rules';
import { dependenciesOf, labelOf, type Task, taskSchema } from '../../core/tasks/task';
import { inSlices } from '../async/in-slices';
import type { Tasks } from '../tasks/tasks';
import type { Team } from '../teams/team';
import type { Source } from './read-source';
import { digestOf, type Step } from './step';

/** A task of a file, beside what an earlier import made of it. */
interface Entry {
  key: string;
  id: string;
  read: ReadTask;
  source: Source;
  digest: string;
  blockers: Entry[];
  existing?: Task;
}

const hasBegun = ({ status, lockedBy }: Task): boolean =>
  status === 'completed' || status === 'in_progress' || lockedBy !== '';

/** Tasks come in held, but for those that are chosen to run. One that has begun is never changed. */
export async function planTasks(
  tasks: Tasks,
  team: Team,
  sources: Source[],
  { run, task: wanted }: { run: RunChoice; task?: string },
): Promise<Step> {
  const entries = await matchUp(
    tasks.all(team),
    sources.filter((source) => source.tasks),
  );
  const candidates = entries.map(({ key, source, blockers, read, existing }) => ({
    key,
    file: source.file,
    after: blockers.map((blocker) => blocker.key),
    isHeld: !read.isDone && (existing ? existing.isHeld === true : true),
  }));
  const chosen = chooseTasks(candidates, run, wanted);
  const lookUp: TaskLookup = (id) => team.live.view.tasks.get(id);
  const changes = new Map<string, (current: Task | undefined) => Task>();
  const items: ImportItem[] = [];

  await inSlices(entries, (entry) => {
    const { key, id, read, source, existing, blockers } = entry;
    const isOutdated = existing?.imported?.digest !== entry.digest;
    const isFixed = existing !== undefined && hasBegun(existing);
    const takesFile = !isFixed && (isOutdated || read.isDone);
    const starts = chosen.has(key);
    if (isFixed && isOutdated && existing.subject !== read.subject)
      source.remarks.push({
        line: read.line,
        message: `Left as it was, as ${labelOf(existing)} (${existing.subject}) has begun.`,
      });
    const who = takesFile ? assignee(team, entry) : (existing ?? {});
    if (takesFile || starts) {
      changes.set(id, (current) => {
        if (current && hasBegun(current)) return current;
        const task = takesFile || !current ? fromFile(entry, current, who, lookUp) : current;
        return starts
          ? { ...task, isHeld: undefined, status: task.blockedBy.length > 0 ? 'blocked' : 'pending' }
          : task;
      });
    }
    const isDone = isFixed ? existing.status === 'completed' : read.isDone;
    const after = blockers.length > 0 && `after ${blockers.map((blocker) => blocker.read.ref).join(', ')}`;
    items.push({
      ...{ kind: 'task', key, file: source.file, line: read.line, title: read.subject, taskId: id },
      detail: [read.priority !== 'medium' && read.priority, who.role || who.owner, after].filter(Boolean).join(' · '),
      change: !existing ? 'new' : takesFile ? 'changed' : 'same',
      standing: isDone ? 'done' : starts ? 'starts' : !existing || existing.isHeld ? 'held' : 'running',
    });
  });
  return { items, apply: () => tasks.putAll(team, changes) };
}

async function matchUp(all: Task[], sources: Source[]): Promise<Entry[]> {
  const taken = new Set(all.map(({ id }) => id));
  const entries: Entry[] = [];
  for (const source of sources) {
    const earlier = new Map(
      all.flatMap((task) => (task.imported?.source === source.source ? [[task.imported.ref, task]] : [])),
    );
    const own = new Map<string, Entry>();
    await inSlices(source.tasks ?? [], (read) => {
      const { ref, subject, description, priority, roles, after } = read;
      const existing = earlier.get(ref);
      earlier.delete(ref);
      const id = existing?.id ?? freeId(`${source.source}#${ref}`, taken);
      const key = sources.length > 1 ? `${source.file}#${ref}` : ref;
      const digest = digestOf([subject, description, priority, roles, after]);
      own.set(ref, { key, id, read, source, digest, blockers: [], existing });
    });
    for (const entry of own.values()) {
      entry.blockers = entry.read.after.flatMap((ref) => own.get(ref) ?? []);
      entries.push(entry);
    }
    for (const task of earlier.values())
      if (!hasBegun(task))
        source.remarks.push({
          line: 1,
          message: `${labelOf(task)} (${task.subject}) is no longer in the file, and stays on the board.`,
        });
  }
  return entries;
}

/** It follows from the task's place, so importing again finishes an import that was cut short. */
function freeId(place: string, taken: Set<string>): string {
  let id = digestOf(place, 8);
  while (taken.has(id)) id = digestOf(id, 8);
  taken.add(id);
  return id;
}

/** agent-team's agents carry a prefix, such as `sw-`, that its plans may leave out. */
function assignee(
  team: Team,
  { read: { roles, isForLeader, isDone, line }, source }: Entry,
): Partial<Pick<Task, 'owner' | 'role'>> {
  if (isForLeader) return { owner: team.leader.name };
  const bare = (word: string): string => word.replace(/^(sw|fe|fs|loc)-/i, '').toLowerCase();
  for (const role of roles) {
    const { members } = team.config;
    if (members.some((member) => answersTo(member, role))) return { role };
    const known = members.flatMap(({ agentType, name }) => [agentType, name]).find((word) => bare(word) === bare(role));
    if (known) return { role: known };
  }
  if (roles.length > 0 && !isDone)
    source.remarks.push({ line, message: `The team has no ${roles.join(' or ')}, so any agent may take this task.` });
  return { role: undefined };
}

function fromFile(entry: Entry, current: Task | undefined, who: Partial<Task>, lookUp: TaskLookup): Task {
  const { id, read, source, digest, blockers } = entry;
  const { ref, subject, description, priority, isDone } = read;
  const box = source.order && { path: source.path, subject, order: source.order, isTicked: isDone };
  const base = current ?? taskSchema.parse({ id, subject, status: 'blocked', isHeld: true });
  const wanted = blockers.map((blocker) => blocker.id);
  const known = dependenciesOf(base);
  const dropped = known.filter((other) => !wanted.includes(other) && lookUp(other)?.imported?.source === source.source);
  const added = current ? wanted.filter((other) => !known.includes(other)) : [];
  // Tasks that this import rewrites lose their old edges; any other way round is the person's or a running task's.
  const isOutsideFile = (task: Task): boolean => task.imported?.source !== source.source || hasBegun(task);
  if (
    reaches(
      added.filter((other) => isOutsideFile(lookUp(other) ?? base)),
      [id],
      lookUp,
    )
  )
    throw new Failure(
      'conflict',
      `${source.file}, line ${read.line}: that dependency would make a cycle with the board's.`,
    );
  return {
    ...addDependencies(removeDependencies(base, dropped), wanted, lookUp),
    ...{ subject, description, priority, ...who },
    imported: { source: source.source, ref, digest, box },
    ...(isDone && { status: 'completed', isHeld: undefined }),
  };
}
