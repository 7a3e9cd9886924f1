import { CircleHelp, LoaderCircle, type LucideIcon, RotateCw, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Opinion, VERDICT_WORDS } from '../../core/approvals/opinion';
import { call } from '../connection';
import { showFailure } from '../state/toasts';
import { IconButton } from '../ui/button';
import { Markdown } from '../ui/markdown';

const LOOKS: Record<Opinion['verdict'], { icon: LucideIcon; colour: string }> = {
  awaited: { icon: LoaderCircle, colour: 'text-faint motion-safe:animate-spin' },
  approve: { icon: ThumbsUp, colour: 'text-success' },
  changes: { icon: ThumbsDown, colour: 'text-danger' },
  none: { icon: CircleHelp, colour: 'text-faint' },
};

export function SecondOpinion({
  team,
  id,
  opinion: { by, verdict, text },
}: {
  team: string;
  id: string;
  opinion: Opinion;
}): ReactNode {
  const { icon: Icon, colour } = LOOKS[verdict];
  return (
    <section aria-label="Second opinion" aria-live="polite" className="space-y-1 rounded-lg border bg-canvas px-3 py-2">
      <header className="flex h-6 items-center gap-2">
        <Icon className={colour} />
        <h4 className="flex-1 truncate font-medium">
          <span className="font-normal text-muted">Second opinion:</span> {by} {VERDICT_WORDS[verdict]}
        </h4>
        {verdict !== 'awaited' && (
          <IconButton
            icon={RotateCw}
            label="Ask again"
            onClick={() => call('opinion.ask', { team, id }).catch(showFailure)}
          />
        )}
      </header>
      {text && <Markdown>{text}</Markdown>}
    </section>
  );
}
