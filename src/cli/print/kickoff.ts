import type { KickoffPlan } from '../../core/kickoff/kickoff';
import { type Prose, quoted, table } from './prose';

export function planLines({ risks, tasks }: Pick<KickoffPlan, 'risks' | 'tasks'>): Prose {
  return [
    risks.map((risk) => quoted(`Risk: ${risk}`)),
    table(
      tasks,
      {
        task: (task) => task.id,
        for: (task) => task.owner || task.role || task.stage,
        priority: (task) => task.priority,
        'waits for': (task) => task.blocked_by.join(','),
        subject: ({ subject, description }) => (description ? `${subject}: ${description}` : subject),
      },
      'No tasks.',
    ),
  ];
}
