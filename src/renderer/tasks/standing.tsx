import {
  CirclePause,
  FlaskConical,
  GitPullRequest,
  Hand,
  ListOrdered,
  type LucideIcon,
  MessageCircleQuestion,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { EMPTY_VIEW, type TeamView } from '../../core/live/view';
import { STAGE_WORDS, type Stage } from '../../core/merging/work';
import { isInHand, type Task } from '../../core/tasks/task';
import { Clashes } from '../agents/clashes';
import { useTeamView } from '../state/team-view';
import { Note, type NoteProps } from '../ui/note';
import { useIsReplay } from './shown-tasks';

const STAGE_LOOKS: Record<Stage, { icon: LucideIcon; colour: string }> = {
  queued: { icon: ListOrdered, colour: 'text-muted' },
  checking: { icon: FlaskConical, colour: 'text-accent' },
  review: { icon: GitPullRequest, colour: 'text-accent' },
  escalated: { icon: Hand, colour: 'text-attention' },
  returned: { icon: Undo2, colour: 'text-danger' },
};

/** The agent whose worktree holds a task's unfinished work. */
export const workerOn = ({ status, lockedBy }: Task): string | undefined =>
  (status !== 'completed' && lockedBy) || undefined;

function standingOf({ agents, approvals }: TeamView, task: Task | undefined): NoteProps | undefined {
  if (!task || task.status === 'completed') return undefined;
  const { question, work, lockedBy } = task;
  if (question) {
    const detail = approvals.get(question)?.summary;
    return { icon: MessageCircleQuestion, colour: 'text-attention', label: 'Waits for you', detail };
  }
  if (task.isHeld) return { icon: CirclePause, colour: 'text-muted', label: 'Held until you run it' };
  const holder = agents.get(lockedBy);
  if (isInHand(task) && holder?.pauseReason)
    return { icon: CirclePause, colour: 'text-muted', label: 'Paused', detail: holder.pauseReason };
  return work?.stage && { ...STAGE_LOOKS[work.stage], label: STAGE_WORDS[work.stage], detail: work.reason };
}

/** What a task's status does not say: a question, a pause, or a stage on the way to the team branch. */
export function useStanding(task: Task | undefined): NoteProps | undefined {
  const isReplay = useIsReplay();
  // How its agent stands today says nothing of the past.
  return useTeamView(useShallow((view) => standingOf(isReplay ? { ...view, agents: EMPTY_VIEW.agents } : view, task)));
}

export function TaskNotes({ task }: { task: Task }): ReactNode {
  const standing = useStanding(task);
  const isReplay = useIsReplay();
  return (
    <>
      {standing && <Note {...standing} />}
      {!isReplay && <Clashes agent={workerOn(task)} />}
    </>
  );
}
