import type { ReactNode } from 'react';
import { LookIcon, STATUS_LOOKS } from './looks';

interface PhaseStripProps {
  label: string;
  phases: string[];
  /** The index of the present phase. */
  place: number;
  remark: string;
  children: ReactNode;
}

/** A line above a team's views that shows how far something is, with its buttons. */
export function PhaseStrip({ label, phases, place, remark, children }: PhaseStripProps): ReactNode {
  return (
    <section aria-label={label} className="flex min-h-9 shrink-0 flex-wrap items-center gap-x-1 border-b pr-2 pl-4.5">
      <ol className="flex gap-3 text-sm">
        {phases.map((name, index) => (
          <li
            key={name}
            aria-current={index === place && 'step'}
            className="flex items-center gap-1 text-faint capitalize aria-[current=step]:font-medium aria-[current=step]:text-ink"
          >
            <LookIcon look={STATUS_LOOKS[index < place ? 'completed' : index > place ? 'pending' : 'in_progress']} />
            {name}
          </li>
        ))}
      </ol>
      <p title={remark} className="w-0 flex-1 truncate px-2 text-right text-sm text-faint">
        {remark}
      </p>
      {children}
    </section>
  );
}
