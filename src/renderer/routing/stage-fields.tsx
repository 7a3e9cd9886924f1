import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RouteStage } from '../../core/routing/stage';
import { Button, IconButton } from '../ui/button';
import { TextField } from '../ui/text-field';
import { Tick } from '../ui/tick';

/** The stages of a template or a team, in order. */
export function StageFields({
  stages,
  onChange,
}: {
  stages: RouteStage[];
  onChange(stages: RouteStage[]): void;
}): ReactNode {
  return (
    <div className="space-y-2">
      {stages.map((stage, index) => {
        const change = (changes: Partial<RouteStage>): void => onChange(stages.with(index, { ...stage, ...changes }));
        const others = stages.toSpliced(index, 1);
        return (
          <fieldset
            key={index}
            aria-label={`Stage ${index + 1}`}
            className="grid min-w-0 grid-cols-[2fr_2fr_3fr_auto_auto] items-end gap-3 not-first:[&_label[for]]:sr-only"
          >
            <TextField label="Stage" value={stage.name} onChange={(name) => change({ name })} />
            <TextField
              label="Done by"
              placeholder="A role, or human"
              value={stage.role}
              onChange={(role) => change({ role })}
            />
            <TextField
              label="May go on to"
              placeholder={stages[index + 1]?.name ?? 'done'}
              value={stage.next?.join(' ') ?? ''}
              onChange={(text) => change({ next: text.trim() ? text.trimStart().split(/[\s,]+/) : undefined })}
              onBlur={() => stage.next?.includes('') && change({ next: stage.next.filter(Boolean) })}
            />
            <Tick label="Reviews code" isOn={stage.review} onChange={(isOn) => change({ review: isOn || undefined })} />
            <span className="mb-1 flex">
              <IconButton
                icon={ArrowUp}
                label="Move the stage up"
                disabled={index === 0}
                onClick={() => onChange(others.toSpliced(index - 1, 0, stage))}
              />
              <IconButton icon={Trash2} label="Remove the stage" onClick={() => onChange(others)} />
            </span>
          </fieldset>
        );
      })}
      <Button icon={Plus} onClick={() => onChange([...stages, { name: `stage-${stages.length + 1}`, role: '' }])}>
        Add a stage
      </Button>
    </div>
  );
}
