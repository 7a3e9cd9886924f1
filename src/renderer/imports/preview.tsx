import { CalendarClock, IdCard, Info, ListTodo, type LucideIcon, ScrollText, Settings2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { ImportItem, ImportReport } from '../../core/imports/commands';
import { describeChange } from '../../core/imports/describe';
import { FORMAT_LABELS } from '../../core/imports/formats';
import { classes } from '../ui/classes';
import { VirtualList } from '../ui/virtual-list';

const ICONS: Record<ImportItem['kind'], LucideIcon> = {
  task: ListTodo,
  role: IdCard,
  rule: ScrollText,
  schedule: CalendarClock,
  setting: Settings2,
};
const INPUT = 'mt-[3px] size-3.5 shrink-0 accent-accent-solid';

type Source = ImportReport['sources'][number];
type Row = Source | ImportReport['remarks'][number] | ImportItem;

interface Choices {
  /** The risky settings that the person has ticked. */
  accept: string[];
  onAccept(keys: string[]): void;
  picked?: string;
  /** Given while a task is to be chosen. */
  onPick?(key: string): void;
}

const FORMATS = Object.keys(FORMAT_LABELS);
const byFormat = (a: Source, b: Source): number => FORMATS.indexOf(a.format) - FORMATS.indexOf(b.format);
const byIndex = (_row: Row, index: number): number => index;

/** File by file: what it would bring, then what is skipped in it. */
export function Preview({ report, ...choices }: Choices & { report: ImportReport }): ReactNode {
  const rows = useMemo(
    () =>
      [
        ...Map.groupBy<string, Row>(
          [...report.sources.toSorted(byFormat), ...report.items, ...report.remarks],
          ({ file }) => file,
        ).values(),
      ].flat(),
    [report],
  );
  return (
    <VirtualList label="Preview" items={rows} keyOf={byIndex} usualHeight={28}>
      {(row) => {
        if ('kind' in row) return <Item item={row} {...choices} />;
        return 'format' in row ? (
          <h3 className="flex gap-2 px-5 pt-3 pb-1 font-medium">
            <span className="truncate">{row.file}</span>
            <span className="shrink-0 font-normal text-faint">{FORMAT_LABELS[row.format]}</span>
          </h3>
        ) : (
          <p className="flex gap-2 px-5 py-1 text-sm text-faint">
            <Info className="mt-px" />
            <span className="written">
              Line {row.line}: {row.message}
            </span>
          </p>
        );
      }}
    </VirtualList>
  );
}

function Item({ item, accept, onAccept, picked, onPick }: Choices & { item: ImportItem }): ReactNode {
  const { kind, key, title, detail, change, standing, isRisky } = item;
  const number = kind === 'task' && /(?:^|#)(\d[\w.]*)$/.exec(key)?.[1];
  const Icon = ICONS[kind];
  let mark = <Icon className="mt-[3px] text-faint" />;
  if (onPick && standing && standing !== 'done' && standing !== 'running')
    mark = (
      <input type="radio" aria-label={title} checked={picked === key} onChange={() => onPick(key)} className={INPUT} />
    );
  if (isRisky && change !== 'same')
    mark = (
      <input
        type="checkbox"
        aria-label={`Accept ${key}`}
        checked={accept.includes(key)}
        onChange={({ target }) => onAccept(target.checked ? [...accept, key] : accept.filter((other) => other !== key))}
        className={INPUT}
      />
    );
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the mark, where the row has one
    <label className="flex gap-2 px-5 py-1 hover:bg-hover">
      {mark}
      {number && <span className="text-faint tabular-nums">{number}</span>}
      <span className="max-w-2/3 shrink-0 wrap-anywhere">{title}</span>
      <span
        className={classes(
          'flex-1 pt-0.5 text-sm',
          kind === 'setting' ? 'written font-mono text-muted' : 'truncate text-faint',
        )}
      >
        {detail}
      </span>
      <span className={classes('shrink-0 pt-0.5 text-sm', standing === 'starts' ? 'text-accent' : 'text-muted')}>
        {change === 'unaccepted' ? 'left out unless you tick it' : describeChange(item)}
      </span>
    </label>
  );
}
