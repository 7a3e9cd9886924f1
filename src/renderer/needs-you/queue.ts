import {
  FileText,
  Flag,
  GitMerge,
  GitPullRequest,
  Hourglass,
  type LucideIcon,
  MessageCircleQuestion,
  Milestone,
  Power,
  ShieldQuestion,
  SquareTerminal,
  UserPlus,
  Wallet,
} from 'lucide-react';
import type { Approval, ApprovalKind } from '../../core/approvals/approval';
import type { TeamSummary } from '../../core/live/view';
import { compareText } from '../../core/text';

/** A request to answer here or, without `approval`, an agent that is asking something in its own terminal. */
export interface QueueItem {
  key: string;
  team: string;
  agent: string;
  approval?: Approval;
  /** The agents that may answer it too. */
  answerers: string[];
}

interface Look {
  icon: LucideIcon;
  title(agent: string): string;
  /** What the answer will do. */
  effect: string;
}

const APPROVAL_LOOKS: Record<ApprovalKind, Look> = {
  plan: {
    icon: FileText,
    title: (agent) => `Plan from ${agent}`,
    effect: 'The agent gets your answer, with your note.',
  },
  shutdown: {
    icon: Power,
    title: (agent) => `Shut down ${agent}`,
    effect: 'Approving saves its work and stops its process.',
  },
  join: {
    icon: UserPlus,
    title: (agent) => `${agent} asks to join`,
    effect: 'Approving makes it a member of the team.',
  },
  spawn: {
    icon: SquareTerminal,
    title: (agent) => `Start ${agent}`,
    effect: 'Approving runs this command on your computer.',
  },
  question: {
    icon: MessageCircleQuestion,
    title: (agent) => `Question from ${agent}`,
    effect: 'The agent goes on with your answer. Dismissing leaves the choice to it.',
  },
  permission: {
    icon: ShieldQuestion,
    title: (agent) => `${agent} asks for permission`,
    effect: 'Approving allows it once. Rejecting gives it your note as the reason.',
  },
  review: {
    icon: GitPullRequest,
    title: (agent) => `Review the work of ${agent}`,
    effect: 'Approving puts it on the team branch. Rejecting sends it back with your note.',
  },
  land: {
    icon: GitMerge,
    title: (agent) => `${agent} asks to land`,
    effect: 'Approving changes your branch. You can undo it.',
  },
  phase: {
    icon: FileText,
    title: (agent) => `Specification from ${agent}`,
    effect: 'Approving starts the executors. Rejecting sends your note to the planner.',
  },
  budget: {
    icon: Wallet,
    title: () => 'The budget is spent',
    effect: 'Approving raises the budget, and the team goes on.',
  },
  kickoff: {
    icon: Flag,
    title: (agent) => `Kickoff plan from ${agent}`,
    effect: 'Approving creates these tasks, as you have edited them.',
  },
  turn: {
    icon: Milestone,
    title: () => 'A task is in your stage',
    effect: 'Approving passes it on. Rejecting sends it back with your note.',
  },
  hire: {
    icon: UserPlus,
    title: (agent) => `Hire ${agent}`,
    effect: 'Approving adds the role, with your note in its instructions. Rejecting gives its tasks to the leader.',
  },
  alert: {
    icon: Hourglass,
    title: (agent) => `${agent} is stuck`,
    effect: 'Approving tells it to go on, with your note.',
  },
};

const TERMINAL_LOOK: Look = {
  icon: SquareTerminal,
  title: (agent) => `${agent} has a question`,
  effect: 'It is showing a question in its terminal, and waits until you answer there.',
};

export const lookOf = ({ approval }: QueueItem): Look => (approval ? APPROVAL_LOOKS[approval.kind] : TERMINAL_LOOK);

/** What only the person can answer comes first. Within that approvals do, oldest on top. */
export function queueOf(teams: TeamSummary[]): QueueItem[] {
  const approvals = teams
    .flatMap(({ name: team, pendingApprovals, answerers }) =>
      pendingApprovals.map((approval) => ({
        key: `${team}/approval/${approval.id}`,
        team,
        agent: approval.agent,
        approval,
        answerers: answerers[approval.id] ?? [],
      })),
    )
    .sort((a, b) => compareText(a.approval.createdAt, b.approval.createdAt));
  const questions = teams.flatMap(({ name: team, blockedAgents }) =>
    blockedAgents.map((agent) => ({ key: `${team}/agent/${agent}`, team, agent, answerers: [] })),
  );
  return [...approvals, ...questions].sort((a, b) => Math.sign(a.answerers.length) - Math.sign(b.answerers.length));
}
