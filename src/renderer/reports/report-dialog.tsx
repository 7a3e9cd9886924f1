import { Download, FolderOutput } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { overviewMarkdown, taskMarkdown, teamMarkdown } from '../../core/reports/markdown';
import { labelOf } from '../../core/tasks/task';
import { plural } from '../../core/text';
import { call, isDesktop } from '../connection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { download } from '../ui/download';
import { ErrorText } from '../ui/error-text';
import { Select } from '../ui/inputs';
import { Markdown } from '../ui/markdown';
import { useAction } from '../ui/use-action';
import { useQuery } from '../ui/use-query';

const MAX_SHOWN = 100;

export function ReportDialog({ team, task }: { team: string; task?: string }): ReactNode {
  const [id, setId] = useState(task ?? '');
  const [outcome, setOutcome] = useState('');
  const ofTeam = useQuery('report.team', { team, limit: MAX_SHOWN });
  const ofTask = useQuery('report.task', id ? { team, id } : undefined);
  const markdown = id ? ofTask.value && taskMarkdown(ofTask.value) : ofTeam.value && overviewMarkdown(ofTeam.value);
  const choices = new Map(
    [...(ofTeam.value?.tasks ?? []), ...(ofTask.value ? [ofTask.value] : [])].map((one) => [one.id, one]),
  );
  const error = id ? ofTask.error : ofTeam.error;

  const saveMarkdown = useAction(async () => {
    const text = ofTask.value ? taskMarkdown(ofTask.value) : teamMarkdown(await call('report.team', { team }));
    download(`${ofTask.value ? labelOf(ofTask.value) : team}-report.md`, 'text/markdown', text);
  });
  const saveVault = useAction(async () => {
    const folder = await call('desktop.chooseFolder', {});
    if (!folder) return;
    const { path, written, kept } = await call('report.vault', { team, folder });
    setOutcome(
      `Wrote ${plural(written, 'note')} in ${path}.${kept.length > 0 ? ` Left ${plural(kept.length, 'edited note')} alone.` : ''}`,
    );
  });

  return (
    <Dialog title="Delivery report" className="h-180 w-230">
      <article
        aria-label="Report"
        data-autofocus
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
        tabIndex={0}
        className="flex-1 overflow-auto px-6 py-5 outline-none [&_table]:w-full [&_table]:wrap-normal"
      >
        <ErrorText>{error}</ErrorText>
        {markdown ? <Markdown>{markdown}</Markdown> : !error && <p className="text-faint">Gathering…</p>}
      </article>
      <footer className="flex flex-col gap-2 border-t px-5 py-3">
        <ErrorText>{saveMarkdown.error ?? saveVault.error}</ErrorText>
        <div className="flex items-center gap-2">
          <Select aria-label="Report on" value={id} onChange={(event) => setId(event.target.value)} className="w-64">
            <option value="">The whole team</option>
            {[...choices.values()].map((one) => (
              <option key={one.id} value={one.id}>
                {labelOf(one)}: {one.subject}
              </option>
            ))}
          </Select>
          <p role="status" title={outcome} className="w-0 flex-1 truncate text-sm text-faint">
            {outcome}
          </p>
          {isDesktop && (
            <Button icon={FolderOutput} isBusy={saveVault.isBusy} onClick={saveVault.run}>
              Export to Obsidian…
            </Button>
          )}
          <Button icon={Download} disabled={!markdown} isBusy={saveMarkdown.isBusy} onClick={saveMarkdown.run}>
            Save as Markdown
          </Button>
        </div>
      </footer>
    </Dialog>
  );
}
