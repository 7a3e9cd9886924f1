import { CircleCheck, GitMerge, GitPullRequest, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Landing, LandingPreview } from '../../core/merging/commands';
import { call } from '../connection';
import { closeDialog } from '../state/dialogs';
import { useTeamView } from '../state/team-view';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { ErrorText } from '../ui/error-text';
import { Markdown } from '../ui/markdown';
import { Timestamp } from '../ui/timestamp';
import { useAction } from '../ui/use-action';
import { LandPreview } from './land-preview';
import { useLandingPreview } from './use-landing-preview';

const WAYS = {
  merge: { label: 'Merge', hint: "Keeps the agents' commits." },
  squash: { label: 'Squash', hint: 'One commit for all of it.' },
  'pull-request': { label: 'Pull request', hint: 'Pushes the team branch.' },
};
type Way = keyof typeof WAYS;

function obstacleIn({ base, conflicts, editedFiles }: LandingPreview): string | undefined {
  if (conflicts.length > 0)
    return `${base} conflicts with the team's work in ${conflicts.join(', ')}. Give an agent a task to merge ${base}.`;
  if (editedFiles.length > 0) return `You have edits in ${editedFiles.join(', ')}. Commit or stash them first.`;
  return undefined;
}

export function LandDialog({ team }: { team: string }): ReactNode {
  const landing = useTeamView((view) => view.landing.get(team));
  const { value: preview, error } = useLandingPreview(team);
  const [way, setWay] = useState<Way>('merge');
  const [url, setUrl] = useState<string>();
  const isPullRequest = way === 'pull-request';
  const land = useAction(async () => {
    if (isPullRequest) setUrl((await call('land.pullRequest', { team })).url);
    else await call('land.run', { team, squash: way === 'squash' });
  });
  const hasWork = preview !== undefined && preview.files.length > 0;
  const obstacle = hasWork && !isPullRequest ? obstacleIn(preview) : undefined;
  const ways = (Object.keys(WAYS) as Way[]).filter((name) => name !== 'pull-request' || preview?.canOpenPullRequest);

  return (
    <Dialog title="Land the team's work" className="w-160">
      <div className="flex flex-col gap-4 overflow-y-auto p-5">
        {landing && <LastLanding team={team} landing={landing} />}
        {!preview && !error && <p className="text-faint">Comparing the branches…</p>}
        {preview && !hasWork && (
          <p className="text-muted">
            {preview.base} has all of the team's work. More gathers on the team branch as tasks are completed.
          </p>
        )}
        {hasWork && (
          <>
            <LandPreview preview={preview} />
            <div role="radiogroup" aria-label="How" className="flex gap-2 *:flex-1">
              {ways.map((name) => (
                <Choice
                  key={name}
                  type="radio"
                  name="way"
                  {...WAYS[name]}
                  checked={name === way}
                  onChange={() => setWay(name)}
                />
              ))}
            </div>
          </>
        )}
        {url && <Markdown>{`The pull request is open: <${url}>`}</Markdown>}
        <ErrorText>{error ?? land.error ?? obstacle}</ErrorText>
      </div>
      <footer className="flex justify-end gap-2 border-t px-5 py-3">
        <Button onClick={closeDialog}>{hasWork && !url ? 'Cancel' : 'Done'}</Button>
        {hasWork && (
          <Button
            variant="primary"
            icon={isPullRequest ? GitPullRequest : GitMerge}
            disabled={obstacle !== undefined || (isPullRequest && url !== undefined)}
            isBusy={land.isBusy}
            onClick={land.run}
          >
            {isPullRequest ? 'Open a pull request' : 'Land'}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}

function LastLanding({ team, landing: { base, after, at } }: { team: string; landing: Landing }): ReactNode {
  const undo = useAction(() => call('land.undo', { team }));
  return (
    <div role="status" className="space-y-2 rounded-lg border bg-success/8 py-2 pr-2 pl-3">
      <div className="flex items-center gap-2">
        <CircleCheck className="text-success" />
        <span className="truncate font-medium">Landed on {base}</span>
        <code className="written text-sm text-faint">{after.slice(0, 7)}</code>
        <Timestamp value={at} />
        <Button icon={Undo2} isBusy={undo.isBusy} onClick={undo.run} className="ml-auto">
          Undo
        </Button>
      </div>
      <ErrorText>{undo.error}</ErrorText>
    </div>
  );
}
