import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCloseThisDialog } from '../state/dialogs';
import { currentTeam } from '../state/navigation';
import { useTeams } from '../state/teams';
import { classes } from '../ui/classes';
import { Dialog } from '../ui/dialog';
import { EmptyState } from '../ui/empty-state';
import { ListHeading, ListRow } from '../ui/list';
import { Shortcut } from '../ui/shortcut';
import { lookOf, type QueueItem, queueOf } from './queue';
import { Request } from './request';
import { KEYS, useKeys } from './use-keys';

const GROUPS: Record<string, (item: QueueItem) => boolean> = {
  'Only you can answer': ({ answerers }) => answerers.length === 0,
  'An agent may answer': ({ answerers }) => answerers.length > 0,
};

export function NeedsYouDialog({ approvalId }: { approvalId?: string }): ReactNode {
  const close = useCloseThisDialog();
  const queue = queueOf(useTeams(({ teams }) => teams) ?? []);
  // What is shown changes only by the person's own act, so that a click never lands on a request that they have not seen.
  const [shown, setShown] = useState(
    () =>
      queue.find(({ approval }) => approvalId && approval?.id === approvalId) ??
      queue.find(({ team }) => team === currentTeam()) ??
      queue[0],
  );
  if (!shown && queue[0]) setShown(queue[0]);

  const place = queue.findIndex(({ key }) => key === shown?.key);
  useKeys({
    next: () => setShown(queue[place + 1] ?? shown),
    previous: () => setShown(queue[Math.max(0, place - 1)] ?? shown),
  });

  function showNext(answered: QueueItem): void {
    const next = queueOf(useTeams.getState().teams ?? []).find(({ key }) => key !== answered.key);
    if (next) setShown((current) => (current?.key === answered.key ? next : current));
    else close();
  }

  if (!shown) {
    return (
      <Dialog title="Needs you" className="w-120">
        <EmptyState icon={CircleCheck} title="Nothing is waiting for you">
          Plans, shutdowns and questions from all your teams gather here.
        </EmptyState>
      </Dialog>
    );
  }
  return (
    <Dialog title="Needs you" className={shown.approval?.kind === 'kickoff' ? 'h-220 w-280' : 'h-180 w-230'}>
      <div className="flex min-h-0 flex-1 max-sm:flex-col">
        <div className="flex shrink-0 flex-col bg-canvas max-sm:max-h-36 max-sm:border-b sm:w-32 sm:border-r md:w-60">
          <nav aria-label="Queue" className="flex flex-1 flex-col gap-2 overflow-y-auto p-2">
            {Object.entries(GROUPS).map(
              ([heading, belongs]) =>
                queue.some(belongs) && (
                  <section key={heading} aria-label={heading}>
                    <ListHeading>{heading}</ListHeading>
                    {queue.filter(belongs).map((item) => (
                      <QueueRow
                        key={item.key}
                        item={item}
                        isCurrent={item.key === shown.key}
                        onClick={() => setShown(item)}
                      />
                    ))}
                  </section>
                ),
            )}
          </nav>
          <p className="flex items-center gap-1 px-4 py-3 text-sm text-faint max-md:hidden">
            <Shortcut keys={KEYS.next} /> next <Shortcut keys={KEYS.previous} /> back <Shortcut keys={KEYS.note} /> note
          </p>
        </div>
        <Request
          key={shown.key}
          item={withOpinion(shown, queue[place])}
          isWaiting={queue.some(({ key }) => key === shown.key)}
          onAnswered={() => showNext(shown)}
        />
      </div>
    </Dialog>
  );
}

/** A second opinion may arrive while the request is open. Nothing else of it changes under the person's eyes. */
function withOpinion(shown: QueueItem, latest: QueueItem | undefined): QueueItem {
  const opinion = latest?.approval?.opinion;
  return shown.approval && opinion ? { ...shown, approval: { ...shown.approval, opinion } } : shown;
}

const reveal = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: 'nearest' });

function QueueRow({ item, ...row }: { item: QueueItem; isCurrent: boolean; onClick(): void }): ReactNode {
  const { icon: Icon, title } = lookOf(item);
  return (
    <ListRow {...row} ref={row.isCurrent ? reveal : undefined} className="py-1.5">
      <Icon className={classes('mt-[3px] self-start', item.answerers.length > 0 ? 'text-faint' : 'text-attention')} />
      <span className="flex min-w-0 flex-col">
        <span className="truncate font-medium">{title(item.agent)}</span>
        <span className="truncate text-sm text-faint">{item.team}</span>
      </span>
    </ListRow>
  );
}
