import type { Task } from '../tasks/task';
import type { TeamSettings } from '../teams/settings';
import { PERSON } from '../teams/team';
import { compareText } from '../text';
import type { Work } from './work';

export type TaskWithWork = Task & { work: Work };

/**
 * The work to merge next: the oldest that is waiting. An agent's later commit holds its earlier ones, so only the
 * first of each agent's unmerged tasks is eligible; otherwise unchecked work would ride along.
 */
export function nextToMerge(tasks: Iterable<Task>): TaskWithWork | undefined {
  const unmerged = [...tasks].filter(
    (task): task is TaskWithWork => task.status !== 'completed' && task.work?.stage !== undefined,
  );
  const seen = new Set<string>();
  for (const task of unmerged.sort((a, b) => compareText(a.work.handedInAt, b.work.handedInAt))) {
    const { agent, stage } = task.work;
    if (!seen.has(agent) && (stage === 'queued' || stage === 'checking')) return task;
    seen.add(agent);
  }
  return undefined;
}

/** Who must approve a task's code before it is merged: `none`, `human` or an agent. The team's own choice comes first. */
export function reviewerOf({ handoff }: Task, { review, second_opinion }: TeamSettings): string {
  if (review !== 'none') return review;
  return handoff?.review?.reviewer ?? (second_opinion ? PERSON : review);
}
