import { ArrowRight, Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeLimits } from '../../core/staffing/roster';
import type { Template } from '../../core/templates/template';
import { OrderOfWork } from './order-of-work';

export function Preview({
  template: { description, leader, agents, tasks, kickoff, stages = [] },
}: {
  template: Template;
}): ReactNode {
  return (
    <>
      {description && <p className="written max-w-200 text-muted">{description}</p>}
      {(kickoff || stages.length > 0) && (
        <ol aria-label="Process" className="flex flex-wrap items-center gap-2">
          {[...(kickoff ? [{ name: 'kickoff', role: 'everyone, then you' }] : []), ...stages].map(({ name, role }) => (
            <li key={name} className="group/stage flex items-center gap-2">
              <ArrowRight className="text-faint group-first/stage:hidden" />
              <span className="flex flex-col rounded-md border border-line-strong bg-raised px-2.5 py-1.5 text-xs">
                <span className="font-medium">{name}</span>
                <span className="text-faint">{role}</span>
              </span>
            </li>
          ))}
        </ol>
      )}
      {tasks.length > 0 && <OrderOfWork tasks={tasks} />}
      <ul aria-label="Roster" className="grid grid-cols-[repeat(auto-fill,minmax(min(240px,100%),1fr))] gap-2">
        {[leader, ...agents].map((agent) => (
          <li key={agent.name} className="rounded-lg border bg-raised p-3">
            <p className="flex items-center gap-1.5 font-medium">
              {agent === leader && <Crown role="img" aria-label="Leader" className="text-faint" />}
              <span className="truncate">{agent.name}</span>
            </p>
            <p className="truncate text-sm text-faint">
              {[agent.role ?? agent.type, agent.profile ?? agent.command?.join(' '), agent.model, describeLimits(agent)]
                .filter(Boolean)
                .join(' · ')}
            </p>
            <p className="mt-1.5 line-clamp-4 text-sm text-muted wrap-anywhere">{agent.task}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
