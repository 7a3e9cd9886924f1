import { Import } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RunChoice, TaskOrder } from '../../core/imports/commands';
import { summarise } from '../../core/imports/describe';
import { call } from '../connection';
import { closeDialog, useCloseThisDialog } from '../state/dialogs';
import { openTab } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EmptyState } from '../ui/empty-state';
import { ErrorText } from '../ui/error-text';
import { Select } from '../ui/inputs';
import { PathField } from '../ui/path-field';
import { useAction } from '../ui/use-action';
import { useQuery } from '../ui/use-query';
import { useSettled } from '../ui/use-settled';
import { OpenSpecActions } from './openspec-actions';
import { Preview } from './preview';

const ORDERS: Record<TaskOrder, string> = {
  sequence: 'One after another',
  groups: 'Group by group',
  none: 'All at once',
};
const RUNS: Record<RunChoice, string> = {
  none: 'Hold the tasks',
  all: 'Run all tasks',
  only: 'Run one task',
  'up-to': 'Run up to a task',
};

export function ImportDialog({ team }: { team: string }): ReactNode {
  const lastPath = `last import into ${team}`;
  const repo = useTeamView(({ workspaces }) => workspaces.get(team)?.repo_root);
  const [typed, setTyped] = useState(() => localStorage.getItem(lastPath) ?? repo ?? '');
  const path = useSettled(typed.trim());
  const [order, setOrder] = useState<TaskOrder>();
  const [{ run, task }, setChoice] = useState<{ run: RunChoice; task?: string }>({ run: 'none' });
  const [accept, setAccept] = useState<string[]>([]);
  const [revision, setRevision] = useState({});
  const isPicking = run === 'only' || run === 'up-to';
  const isComplete = !isPicking || task !== undefined;

  // The plain preview stays in view while that of a choice is on its way, or is refused.
  const plain = useQuery('import.preview', path ? { team, path, order } : undefined, revision);
  const input = { team, path, order, accept, task, run: isComplete ? run : 'none' };
  const hasChosen = plain.value && (input.run !== 'none' || accept.length > 0);
  const chosen = useQuery('import.preview', hasChosen ? input : undefined, revision);
  const report = chosen.value ?? plain.value;
  const hasTasks = report?.items.some(({ kind }) => kind === 'task');

  const close = useCloseThisDialog();
  const submit = useAction(async () => {
    await call('import.apply', { ...input, digest: report?.digest }).finally(() => setRevision({}));
    localStorage.setItem(lastPath, path);
    close();
    if (hasTasks) openTab('board');
  });

  function changePath(next: string): void {
    setTyped(next);
    setChoice({ run: 'none' });
    setAccept([]);
  }

  return (
    <Dialog title="Import" className="h-180 w-220">
      <div className="flex flex-col gap-3 border-b p-5">
        <PathField data-autofocus label="File or folder" value={typed} onChange={changePath} />
        <OpenSpecActions repo={repo} sources={report?.sources ?? []} onChanged={() => setRevision({})} />
      </div>
      {report ? (
        <Preview
          {...{ report, accept }}
          onAccept={setAccept}
          picked={task}
          onPick={isPicking ? (key): void => setChoice({ run, task: key }) : undefined}
        />
      ) : (
        <EmptyState
          icon={Import}
          title={plain.error ? 'Nothing to import' : path ? 'Reading…' : 'Choose what to import'}
        >
          {plain.error ??
            'Plans and roadmaps, OpenSpec changes, Claude Code agents, editor rules and schedules. You see what would change first.'}
        </EmptyState>
      )}
      <footer className="flex flex-col gap-3 border-t px-5 py-3">
        <ErrorText>{submit.error ?? chosen.error}</ErrorText>
        <div className="flex items-center gap-2">
          <p role="status" className="flex-1 text-muted">
            {isComplete ? report && summarise(report.items) : 'Choose the task in the list.'}
          </p>
          {report?.sources.some(({ format }) => format === 'openspec') && (
            <Select
              aria-label="Order of OpenSpec tasks"
              value={order ?? report.order}
              onChange={({ target }) => setOrder(target.value as TaskOrder)}
            >
              <Options labels={ORDERS} />
            </Select>
          )}
          {hasTasks && (
            <Select
              aria-label="What to run"
              value={run}
              onChange={({ target }) => setChoice({ run: target.value as RunChoice })}
            >
              <Options labels={RUNS} />
            </Select>
          )}
          <Button onClick={closeDialog}>Cancel</Button>
          <Button
            variant="primary"
            disabled={!report?.items.length || !isComplete || path !== typed.trim() || chosen.error !== undefined}
            isBusy={submit.isBusy}
            onClick={submit.run}
          >
            {run === 'none' ? 'Import' : 'Import and run'}
          </Button>
        </div>
      </footer>
    </Dialog>
  );
}

function Options({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
