import { type ReactNode, useState } from 'react';
import { messageOf } from '../../core/failure';
import type { ImportReport } from '../../core/imports/commands';
import { call } from '../connection';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { Fold } from '../ui/fold';
import { TextInput } from '../ui/inputs';

const VERBS = { new: 'Create', validate: 'Validate', archive: 'Archive' } as const;
type Verb = keyof typeof VERBS;

interface OpenSpecActionsProps {
  /** The team's. */
  repo?: string;
  sources: ImportReport['sources'];
  onChanged(): void;
}

/** The OpenSpec CLI's own commands, for a change that was found or one that is named. */
export function OpenSpecActions({ repo: teamRepo, sources, onChanged }: OpenSpecActionsProps): ReactNode {
  const found = sources.flatMap(({ change }) => change ?? []);
  const [typed, setTyped] = useState<string>();
  const [running, setRunning] = useState<Verb>();
  const [result, setResult] = useState<{ isOk: boolean; output: string }>();
  const change = typed?.trim() ?? found[0]?.name ?? '';
  const repo = (found.find(({ name }) => name === change) ?? found[0])?.repo ?? teamRepo;
  if (!repo) return null;

  async function run(verb: Verb): Promise<void> {
    setRunning(verb);
    setResult(
      await call(`openspec.${verb}`, { repo, change }).catch((error) => ({ isOk: false, output: messageOf(error) })),
    );
    setRunning(undefined);
    onChanged();
  }

  return (
    <Fold title="OpenSpec commands">
      <div className="flex items-center gap-2">
        <TextInput
          aria-label="Change"
          placeholder="The name of a change"
          value={typed ?? change}
          onChange={({ target }) => setTyped(target.value)}
        />
        {(Object.keys(VERBS) as Verb[]).map((verb) => (
          <Button
            key={verb}
            disabled={!change || running !== undefined}
            isBusy={running === verb}
            onClick={() => run(verb)}
          >
            {VERBS[verb]}
          </Button>
        ))}
      </div>
      {result && (
        <output
          className={classes(
            'written max-h-32 overflow-y-auto font-mono text-sm',
            result.isOk ? 'text-muted' : 'text-danger',
          )}
        >
          {result.output}
        </output>
      )}
    </Fold>
  );
}
