import type { Agent } from '../agents/agent';
import type { Approval } from '../approvals/approval';
import type { CostTotals } from '../costs/cost';
import type { Harness } from '../harness/harness';
import type { Kickoff } from '../kickoff/kickoff';
import { type Message, mailKey } from '../mail/message';
import type { Landing } from '../merging/commands';
import type { Clash } from '../merging/work';
import type { Result } from '../results/result';
import type { Roster } from '../staffing/roster';
import type { Task, TaskCounts } from '../tasks/task';
import type { TeamSettings } from '../teams/settings';
import type { TeamConfig } from '../teams/team';
import type { Shell } from '../terminals/terminal';
import type { WorkspaceRegistry } from '../workspaces/workspace';

/** A file that cannot be read. It is left as it is. */
export interface Problem {
  path: string;
  reason: string;
}

export interface TeamInfo extends TeamConfig {
  goal: string;
  settings: TeamSettings;
}

/** The kinds of record in a team's live view. */
export interface Collections {
  /** One entry, under the team's name. It is missing while the team's config is damaged. */
  team: TeamInfo;
  /** One entry, under the team's name. */
  cost: CostTotals;
  /** By id. */
  tasks: Task;
  /** By name. A member that Swarmdeck did not start has no entry. */
  agents: Agent;
  /** By id, answered ones too. */
  approvals: Approval;
  /** Recent history, by `mailKey`. */
  log: Message;
  /** By `mailKey`. */
  unread: { inbox: string; message: Message };
  /** By agent name: the keys of the unread mail that it has been told of. */
  receipts: string[];
  /** One entry, under the team's name, if it has ever had a worktree. */
  workspaces: WorkspaceRegistry;
  /** By name. */
  shells: Shell;
  /** The latest run, under the team's name. */
  harness: Harness;
  /** By the pair of agents. */
  clashes: Clash;
  /** The last one, under the team's name, until it is undone. */
  landing: Landing;
  /** One entry, under the team's name, if it has agents on demand or stages. */
  roster: Roster;
  /** The latest, under the team's name. */
  kickoff: Kickoff;
  /** By id. */
  results: Result;
  /** By path. */
  problems: Problem;
}

export type CollectionName = keyof Collections;
export type TeamView = { readonly [Name in CollectionName]: ReadonlyMap<string, Collections[Name]> };
/** New values by key; null removes one. */
export type TeamUpdate = { [Name in CollectionName]?: [key: string, value: Collections[Name] | null][] };

export const EMPTY_VIEW: TeamView = {
  team: new Map(),
  cost: new Map(),
  tasks: new Map(),
  agents: new Map(),
  approvals: new Map(),
  log: new Map(),
  unread: new Map(),
  receipts: new Map(),
  workspaces: new Map(),
  shells: new Map(),
  harness: new Map(),
  clashes: new Map(),
  landing: new Map(),
  roster: new Map(),
  kickoff: new Map(),
  results: new Map(),
  problems: new Map(),
};

/** Collections and records that the update does not touch keep their identity. */
export function applyUpdate(view: TeamView, update: TeamUpdate): TeamView {
  const next: Record<string, ReadonlyMap<string, unknown>> = { ...view };
  for (const [name, changes] of Object.entries(update)) {
    const collection = new Map(next[name]);
    for (const [key, value] of changes) {
      if (value === null) collection.delete(key);
      else collection.set(key, value);
    }
    next[name] = collection;
  }
  return next as TeamView;
}

/** The most changes to one collection in a sliced update. An update that reaches it is only a part, and more follows. */
export const SLICE_SIZE = 500;
export const isPartial = (update: TeamUpdate): boolean =>
  Object.values(update).some(({ length }) => length === SLICE_SIZE);

export type Delivery = 'queued' | 'held' | 'delivered' | 'read' | 'logged';

export function deliveryOf(view: TeamView, message: Message): Delivery {
  const key = mailKey(message);
  const recipient = message.to ?? '';
  if (message.isLogOnly) return 'logged';
  if (!view.unread.has(key)) return 'read';
  if (view.receipts.get(recipient)?.includes(key)) return 'delivered';
  return view.agents.get(recipient)?.hasDraft ? 'held' : 'queued';
}

/** One row of the list of teams. */
export interface TeamSummary {
  name: string;
  description: string;
  createdAt: string;
  project?: string;
  tasks: TaskCounts;
  runningAgents: number;
  pendingApprovals: Approval[];
  /** By the id of a pending approval: the agents that may answer it too. */
  answerers: Record<string, string[]>;
  /** The agents that show a dialog of their own. */
  blockedAgents: string[];
  problems: Problem[];
}
