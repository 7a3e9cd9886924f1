import { Failure } from '../../core/failure';
import { chooseTasks } from '../../core/imports/choose-tasks';
import type { ImportItem, RunChoice } from '../../core/imports/commands';
import { answersTo } from '../../core/tasks/assignment';
import { addDependencies, reaches, release, removeDependencies, type TaskLookup } from '../../core/tasks/rules';
import { dependenciesOf, labelOf, type Task, taskSchema } from '../../core/tasks/task';
import { inSlices } from '../async/in-slices';
import type { Tasks } from '../tasks/tasks';
import type { Team } from '../teams/team';
import { type Entry, hasBegun, matchTasks } from './match-tasks';
import type { Source } from './read-source';
import { digestOf, type Step } from './step';

/** Tasks come in held, but for those that are chosen to run. One that has begun is never changed. */
export async function planTasks(
  tasks: Tasks,
  team: Team,
  sources: Source[],
  { run, task: wanted }: { run: RunChoice; task?: string },
): Promise<Step> {
  const entries = await matchTasks(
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
    const origin = existing?.imported;
    const hasNewText = origin?.digest !== entry.digest;
    const isOutdated = hasNewText || origin?.ref !== read.ref || origin.links !== digestOfLinks(entry);
    const isFixed = existing !== undefined && hasBegun(existing);
    const takesFile = !isFixed && (isOutdated || read.isDone);
    const starts = chosen.has(key);
    if (isFixed && hasNewText && !read.isDone)
      source.remarks.push({
        line: read.line,
        message: `Left as it was, as ${labelOf(existing)} (${existing.subject}) has begun.`,
      });
    const who = takesFile && hasNewText ? assignee(team, entry) : (existing ?? {});
    if (takesFile || starts) {
      changes.set(id, (current) => {
        if (current && hasBegun(current)) return current;
        const task = takesFile || !current ? fromFile(entry, current, who, lookUp) : current;
        return starts ? release({ ...task, isHeld: undefined }) : task;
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

/** An edit made on the board lasts until the file changes that part: the task's text, or what it waits for. */
function fromFile(entry: Entry, current: Task | undefined, who: Partial<Task>, lookUp: TaskLookup): Task {
  const { id, read, source, digest } = entry;
  const { ref, subject, description, priority, isDone } = read;
  const box = source.order && { path: source.path, subject, order: source.order, isTicked: isDone };
  const base = current ?? taskSchema.parse({ id, subject, status: 'blocked', isHeld: true });
  const links = digestOfLinks(entry);
  return {
    ...(base.imported?.links === links ? base : withLinks(entry, base, current === undefined, lookUp)),
    ...(base.imported?.digest !== digest && { subject, description, priority, ...who }),
    imported: { source: source.source, ref, subject, digest, links, box },
    ...(isDone && { status: 'completed', isHeld: undefined }),
  };
}

const digestOfLinks = ({ blockers }: Entry): string => digestOf(blockers.map(({ id }) => id));

function withLinks({ id, read, source, blockers }: Entry, task: Task, isNew: boolean, lookUp: TaskLookup): Task {
  const wanted = blockers.map((blocker) => blocker.id);
  const known = dependenciesOf(task);
  const dropped = known.filter((other) => !wanted.includes(other) && lookUp(other)?.imported?.source === source.source);
  const added = isNew ? [] : wanted.filter((other) => !known.includes(other));
  // Tasks that this import rewrites lose their old edges; any other way round is the person's or a running task's.
  const isOutsideFile = (other: Task): boolean => other.imported?.source !== source.source || hasBegun(other);
  const circular = added.filter((other) => isOutsideFile(lookUp(other) ?? task) && reaches([other], [id], lookUp));
  if (circular.some((other) => lookUp(other)?.status !== 'completed'))
    throw new Failure(
      'conflict',
      `${source.file}, line ${read.line}: that dependency would make a cycle with the board's.`,
    );
  // A completed task that has been moved above this one keeps its old edge, and there is nothing to wait for.
  const kept = wanted.filter((other) => !circular.includes(other));
  return addDependencies(removeDependencies(task, dropped), kept, lookUp);
}
