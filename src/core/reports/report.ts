import type { Approval } from '../approvals/approval';
import type { ChangedFile } from '../changes/changes';
import type { Spending } from '../costs/cost';
import type { RouteStep } from '../routing/stage';
import type { Task, TaskCounts } from '../tasks/task';

export type TaskName = Pick<Task, 'id' | 'key' | 'subject'>;

export interface TaskReport extends TaskName, Pick<Task, 'description' | 'status' | 'stage' | 'startedAt'> {
  /** Everyone who worked on it, in order. */
  workers: string[];
  /** From its first start to its completion. */
  seconds?: number;
  spending?: Spending;
  /** What it has put on the team branch. Missing if the repository cannot tell any more. */
  files?: ChangedFile[];
  /** The gates that its merged code passed. */
  gates: string[];
  skippedGates: boolean;
  /** Why it came back, other than from a review. */
  setbacks: string[];
  reviews: Pick<Approval, 'state' | 'answeredBy' | 'note' | 'opinion'>[];
  steps: RouteStep[];
  waitedFor: TaskName[];
  parent?: TaskName;
  follows?: TaskName;
}

export interface AgentReport {
  name: string;
  type: string;
  tasks: TaskName[];
  spending?: Spending;
}

export interface TeamReport {
  team: string;
  goal: string;
  counts: TaskCounts;
  /** From the launch to the last completion. */
  seconds?: number;
  spending?: Spending;
  /** The latest, unless it was undone. */
  landing?: { target: string; commit: string };
  risks: string[];
  agents: AgentReport[];
  /** Oldest first. With a limit, there may be fewer than are counted. */
  tasks: TaskReport[];
}
