import { SquareTerminal } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { reviewDetail } from '../../core/merging/work';
import { closeDialog } from '../state/dialogs';
import { openTab, openTeam, select } from '../state/navigation';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { Timestamp } from '../ui/timestamp';
import type { Draft } from './answer';
import { AnswerForm } from './answer-form';
import { Plan } from './plan';
import { lookOf, type QueueItem } from './queue';
import { RequestBody } from './request-body';
import { SecondOpinion } from './second-opinion';

const KickoffPlan = lazy(async () => ({ default: (await import('./kickoff-plan')).KickoffPlan }));
const TaskDiff = lazy(async () => ({ default: (await import('../changes/task-diff')).TaskDiff }));

/** Each request starts with the focus on its text, where the arrows scroll and Enter does nothing. */
const takeFocus = (text: HTMLElement | null): void => text?.focus();

interface RequestProps {
  item: QueueItem;
  /** False once it has been answered elsewhere or withdrawn. */
  isWaiting: boolean;
  onAnswered(): void;
}

export function Request({ item, isWaiting, onAnswered }: RequestProps): ReactNode {
  const { key, team, agent, approval, answerers } = item;
  const { title, effect } = lookOf(item);
  const [draft, setDraft] = useState<Draft>({});
  const reviewed = approval?.kind === 'review' && reviewDetail.parse(approval.detail).taskId;

  function goToTerminal(): void {
    closeDialog();
    openTeam(team);
    openTab('terminals');
    select('agent', agent);
  }

  return (
    <article className="flex min-w-0 flex-1 flex-col">
      <div
        ref={takeFocus}
        data-autofocus
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
        tabIndex={0}
        className={classes('space-y-4 overflow-y-auto px-6 py-5 outline-none', reviewed ? 'max-h-2/5' : 'flex-1')}
      >
        <header className="space-y-1">
          <h3 className="text-lg font-semibold wrap-anywhere">{title(agent)}</h3>
          <p className="flex gap-2 text-sm text-faint">
            <span className="truncate">{approval ? `${team} · asked by ${approval.requestedBy}` : team}</span>
            {approval && <Timestamp value={approval.createdAt} />}
          </p>
          {answerers.length > 0 && (
            <p className="text-sm text-muted">{answerers.join(' or ')} may answer this without you.</p>
          )}
        </header>
        {approval?.opinion && <SecondOpinion team={team} id={approval.id} opinion={approval.opinion} />}
        {approval?.kind === 'kickoff' ? (
          <Suspense>
            <KickoffPlan team={team} approval={approval} draft={draft} onChange={setDraft} />
          </Suspense>
        ) : approval?.kind === 'plan' ? (
          <Plan team={team} plan={approval} review={key} />
        ) : approval ? (
          <RequestBody approval={approval} draft={draft} onChange={setDraft} />
        ) : (
          <>
            <p className="text-muted">{effect}</p>
            <Button variant="primary" icon={SquareTerminal} onClick={goToTerminal}>
              Go to its terminal
            </Button>
          </>
        )}
      </div>
      {reviewed && (
        <div className="flex min-h-0 flex-1 border-t bg-canvas">
          <Suspense>
            <TaskDiff team={team} task={reviewed} review={key} />
          </Suspense>
        </div>
      )}
      {approval && (
        <AnswerForm
          team={team}
          approval={approval}
          draft={draft}
          review={key}
          effect={effect}
          isWaiting={isWaiting}
          onAnswered={onAnswered}
        />
      )}
    </article>
  );
}
