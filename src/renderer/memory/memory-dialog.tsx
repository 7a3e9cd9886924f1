import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EMPTY_MEMORY, MAX_MEMORY_LENGTH } from '../../core/memory/memory';
import { type Rule, whenItApplies } from '../../core/rules/rule';
import { call } from '../connection';
import { showFailure } from '../state/toasts';
import { IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { DocumentEditor } from '../ui/document-editor';
import { ErrorText } from '../ui/error-text';
import { Fold } from '../ui/fold';
import { Markdown } from '../ui/markdown';
import { useQuery } from '../ui/use-query';
import { Segments } from '../ui/view-bar';

const PARTS = ['Memory', 'Rules'] as const;

export function MemoryDialog({ team }: { team: string }): ReactNode {
  const [part, setPart] = useState<(typeof PARTS)[number]>('Memory');
  const [revision, setRevision] = useState({});
  const memory = useQuery('memory.get', { team }, revision);
  const rules = useQuery('rule.list', { team }, revision);
  const readAgain = (): void => setRevision({});
  const hasRules = Boolean(rules.value?.length);
  return (
    <Dialog title="Team memory" className="h-160 w-180">
      <div className="flex flex-col gap-2 border-b px-5 py-3">
        <div className="flex items-center gap-4">
          <p className="flex-1 text-muted">
            {part === 'Rules' && hasRules
              ? 'Imported rules. Agents are told when each applies.'
              : 'Every agent is given this when it starts.'}
          </p>
          {hasRules && <Segments label="Show" options={PARTS} value={part} onChange={setPart} />}
        </div>
        <ErrorText>{memory.error ?? rules.error}</ErrorText>
      </div>
      {part === 'Rules' && hasRules ? (
        <ul className="divide-y overflow-y-auto">
          {rules.value?.map((rule) => (
            <RuleRow
              key={rule.name}
              rule={rule}
              onRemove={() => call('rule.remove', { team, name: rule.name }).then(readAgain, showFailure)}
            />
          ))}
        </ul>
      ) : (
        memory.value && (
          <DocumentEditor
            id={`memory of ${team}`}
            label="Memory"
            text={memory.value.text || EMPTY_MEMORY}
            hint={({ length }) => `${length.toLocaleString()} of ${MAX_MEMORY_LENGTH.toLocaleString()} characters`}
            onSave={(draft) => call('memory.set', { team, ...draft }).then(readAgain)}
          />
        )
      )}
    </Dialog>
  );
}

function RuleRow({ rule, onRemove }: { rule: Rule; onRemove(): void }): ReactNode {
  return (
    <li className="flex gap-2 px-5 py-2.5">
      <div className="min-w-0 flex-1">
        <Fold title={rule.name}>
          <div className="pb-2 pl-4.5">
            <Markdown>{rule.text}</Markdown>
          </div>
        </Fold>
        <p className="written pl-4.5 text-sm text-faint">
          Applies {whenItApplies(rule)} · {rule.source}
        </p>
      </div>
      <IconButton icon={Trash2} label={`Remove ${rule.name}`} onClick={onRemove} />
    </li>
  );
}
