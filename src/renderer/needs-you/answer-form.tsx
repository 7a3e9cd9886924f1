import { Check, X } from 'lucide-react';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import type { Approval } from '../../core/approvals/approval';
import { permissionDetail } from '../../core/approvals/details';
import { commentsAsMessage } from '../../core/changes/changes';
import type { Input } from '../../core/commands';
import { plural } from '../../core/text';
import { changeComments, useComments } from '../changes/review-state';
import { call } from '../connection';
import { Button } from '../ui/button';
import { ErrorText } from '../ui/error-text';
import { TextArea } from '../ui/inputs';
import { describeKeys } from '../ui/shortcut';
import { type Action, useAction } from '../ui/use-action';
import { type Draft, detailOf } from './answer';
import { KEYS, useKeys } from './use-keys';

interface AnswerFormProps {
  team: string;
  approval: Approval;
  draft: Draft;
  /** Where the comments on its lines gather. */
  review: string;
  effect: string;
  isWaiting: boolean;
  onAnswered(): void;
}

export function AnswerForm({
  team,
  approval,
  draft,
  review,
  effect,
  isWaiting,
  onAnswered,
}: AnswerFormProps): ReactNode {
  const [note, setNote] = useState('');
  const detail = detailOf(approval, draft, note);
  const comments = useComments(review).filter(({ text }) => text.trim());
  const noteBox = useRef<HTMLTextAreaElement>(null);

  async function answer(verdict: Pick<Input<'approval.answer'>, 'approve' | 'detail'>): Promise<void> {
    const subject = approval.kind === 'plan' ? 'your plan' : 'your work';
    const parts = [note.trim() && note, comments.length > 0 && commentsAsMessage(comments, subject)].filter(Boolean);
    await call('approval.answer', { team, id: approval.id, note: parts.join('\n\n') || undefined, ...verdict });
    changeComments(review, () => []);
    onAnswered();
  }

  const approve = useAction(() => answer({ approve: true, detail }));
  const allow = useAction(() => answer({ approve: true, detail: { forTeam: true } }));
  const reject = useAction(() => answer({ approve: false }));
  const isBusy = approve.isBusy || allow.isBusy || reject.isBusy;
  const canAllowForTeam = approval.kind === 'permission' && permissionDetail.parse(approval.detail).rules.length > 0;
  const isQuestion = approval.kind === 'question';
  const canAnswer = isWaiting && !isBusy;
  useKeys({
    approve: () => canAnswer && detail && approve.run(),
    reject: () => canAnswer && reject.run(),
    note: () => noteBox.current?.focus(),
  });

  const wire = (action: Action, isPossible = true): Parameters<typeof Button>[0] => ({
    disabled: !canAnswer || !isPossible,
    isBusy: action.isBusy,
    // The second half of a double click would answer the next request, which takes this one's place.
    onClick: (click: MouseEvent) => click.detail < 2 && action.run(),
  });

  return (
    <footer className="flex flex-col gap-3 border-t px-6 py-4">
      <TextArea
        ref={noteBox}
        aria-label="Note"
        placeholder={isQuestion ? 'Add a note' : 'Add a note: what to change, or why'}
        value={note}
        onChange={(event) => setNote(event.target.value)}
        className="max-h-40 min-h-14"
      />
      {comments.length > 0 && (
        <p className="text-sm text-accent">{plural(comments.length, 'line comment')} will go with your answer.</p>
      )}
      <ErrorText>{approve.error ?? allow.error ?? reject.error}</ErrorText>
      <div className="flex items-center gap-2">
        <p className="flex-1 text-sm text-faint">
          {isWaiting || isBusy ? effect : 'This request has been answered or withdrawn.'}
        </p>
        <Button icon={X} {...wire(reject)}>
          {isQuestion ? 'Dismiss' : 'Reject'}
          <Hint keys={KEYS.reject} />
        </Button>
        {canAllowForTeam && <Button {...wire(allow)}>Allow for this team</Button>}
        <Button variant="primary" icon={Check} {...wire(approve, detail !== undefined)}>
          {isQuestion ? 'Answer' : 'Approve'}
          <Hint keys={KEYS.approve} />
        </Button>
      </div>
    </footer>
  );
}

function Hint({ keys }: { keys: string }): ReactNode {
  return (
    <kbd aria-hidden className="font-sans text-xs font-normal max-md:hidden">
      {describeKeys(keys).replace('Enter', '↵')}
    </kbd>
  );
}
