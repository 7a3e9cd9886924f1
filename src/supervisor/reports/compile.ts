import pLimit from 'p-limit';
import type { Approval } from '../../core/approvals/approval';
import type { ChangedFile } from '../../core/changes/changes';
import { kickoffDetail } from '../../core/kickoff/kickoff';
import type { Work } from '../../core/merging/work';
import type { TaskName, TaskReport, TeamReport } from '../../core/reports/report';
import { countTasks, dependenciesOf, type Task } from '../../core/tasks/task';
import { SUPERVISOR } from '../../core/teams/team';
import { compareText } from '../../core/text';
import { inSlices } from '../async/in-slices';
import { changedFiles } from '../changes/diff';
import type { Team } from '../teams/team';

const GIT_CALLS_AT_ONCE = 4;

const nameOf = ({ id, key, subject }: TaskName): TaskName => ({ id, key, subject });
const oldestFirst = (a: { createdAt: string }, b: { createdAt: string }): number =>
  compareText(a.createdAt, b.createdAt);

/** What the tasks' records, the answered reviews and git say of them. */
export async function taskReports(team: Team, tasks: Task[]): Promise<TaskReport[]> {
  const answered = team.live.view.approvals.values().filter(({ kind, answeredBy }) => kind === 'review' && answeredBy);
  const reviews = Map.groupBy([...answered].sort(oldestFirst), ({ detail }) => detail.taskId);
  const reports: TaskReport[] = [];
  const diffs: Promise<void>[] = [];
  const limit = pLimit(GIT_CALLS_AT_ONCE);
  await inSlices(tasks, (task) => {
    const merged = mergedWork(task);
    const report = fromRecords(team, task, merged, reviews.get(task.id) ?? []);
    reports.push(report);
    const addFiles = async (): Promise<void> => {
      report.files = await filesOf(merged).catch(() => undefined);
    };
    if (merged.length > 0) diffs.push(limit(addFiles));
  });
  await Promise.all(diffs);
  return reports;
}

export async function teamReport(team: Team, limit?: number): Promise<TeamReport> {
  const { view } = team.live;
  const all = [...view.tasks.values()].sort(oldestFirst);
  const cost = view.cost.get(team.name);
  const landing = view.landing.get(team.name);
  const plan = view.approvals.get(view.kickoff.get(team.name)?.request ?? '');
  const tasksOf = new Map(team.config.members.map(({ name }) => [name, [] as TaskName[]]));
  let finishedAt = Number.NEGATIVE_INFINITY;
  await inSlices(all, (task) => {
    for (const worker of workersOn(task)) tasksOf.get(worker)?.push(nameOf(task));
    const seconds = secondsOf(task);
    if (seconds !== undefined) finishedAt = Math.max(finishedAt, Date.parse(task.startedAt) + seconds * 1000);
  });
  const seconds = (finishedAt - Date.parse(team.config.createdAt)) / 1000;
  return {
    team: team.name,
    goal: team.goal,
    counts: countTasks(all),
    seconds: seconds >= 0 ? seconds : undefined,
    spending: cost?.eventCount ? cost.spending : undefined,
    landing: landing && { target: landing.base, commit: landing.after },
    risks: plan?.state === 'approved' ? kickoffDetail.parse(plan.detail).risks : [],
    agents: team.config.members.map(({ name, agentType: type }) => ({
      ...{ name, type },
      tasks: tasksOf.get(name) ?? [],
      spending: cost?.spendingByAgent[name],
    })),
    tasks: await taskReports(team, all.slice(0, limit)),
  };
}

function fromRecords({ name, live: { view } }: Team, task: Task, merged: Work[], reviews: Approval[]): TaskReport {
  const { description, status, stage, startedAt, steps = [], work } = task;
  const named = (id = ''): TaskName | undefined => {
    const other = view.tasks.get(id);
    return other && nameOf(other);
  };
  return {
    ...nameOf(task),
    ...{ description, status, stage, startedAt },
    workers: workersOn(task),
    seconds: secondsOf(task),
    spending: view.cost.get(name)?.spendingByTask[task.id],
    files: [],
    gates: [...new Set(merged.flatMap(({ gates = [] }) => gates))],
    skippedGates: merged.some(({ skipsGates }) => skipsGates),
    setbacks: [...merged, ...(work?.stage ? [work] : [])].flatMap(({ setbacks = [] }) => setbacks),
    reviews: reviews.map(({ state, answeredBy, note, opinion }) => ({ state, answeredBy, note, opinion })),
    steps: steps.map(({ work: _work, ...step }) => step),
    waitedFor: dependenciesOf(task).flatMap((id) => named(id) ?? []),
    parent: named(task.parent),
    follows: named(task.follows),
  };
}

function workersOn({ steps = [], work, status, lockedBy, owner }: Task): string[] {
  const hands = steps.filter(({ outcome }) => outcome !== 'moved').map(({ by }) => by);
  const last = work?.agent ?? (lockedBy || (status === 'completed' ? owner : ''));
  return [...new Set([...hands, last])].filter((name) => name && name !== SUPERVISOR);
}

function secondsOf({ status, metadata: { duration_seconds: seconds } }: Task): number | undefined {
  return status === 'completed' && typeof seconds === 'number' ? seconds : undefined;
}

/** A task that went through stages may have been merged several times. */
function mergedWork({ steps = [], work, status }: Task): Work[] {
  const all = [...steps.map((step) => step.work), status === 'completed' ? work : undefined];
  return [...new Map(all.flatMap((one) => (one?.range ? [[one.commit, one] as const] : []))).values()];
}

async function filesOf(merged: Work[]): Promise<ChangedFile[]> {
  const files = new Map<string, ChangedFile>();
  for (const { repo, range } of merged) {
    for (const file of range ? await changedFiles(repo, range) : []) {
      const { lines: before, status = file.status } = files.get(file.path) ?? {};
      const lines = file.lines && {
        added: file.lines.added + (before?.added ?? 0),
        removed: file.lines.removed + (before?.removed ?? 0),
      };
      files.set(file.path, { ...file, status: file.status === 'deleted' ? file.status : status, lines });
    }
  }
  return [...files.values()];
}
