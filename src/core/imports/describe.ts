import { plural } from '../text';
import type { ImportItem } from './commands';

const CHANGES = { new: 'new', changed: 'changed', same: 'unchanged', unaccepted: 'left out' };
const STANDINGS = { held: 'held', starts: 'runs', running: 'not held', done: 'done' };

export const describeChange = ({ change, standing }: ImportItem): string =>
  standing ? `${CHANGES[change]}, ${STANDINGS[standing]}` : CHANGES[change];

/** One sentence for the whole of an import. */
export function summarise(items: ImportItem[]): string {
  const counts = Object.entries(CHANGES).flatMap(([change, word]) => {
    const count = items.filter((item) => item.change === change).length;
    return count > 0 ? `${count} ${word}` : [];
  });
  const starting = items.filter(({ standing }) => standing === 'starts').length;
  return `${counts.join(', ') || 'Nothing found'}${starting > 0 ? `; ${plural(starting, 'task')} to run` : ''}.`;
}
