import { create } from 'zustand';
import { openPage } from '../state/navigation';

interface Browsing {
  folder: string;
  /** The name of the file that is open in it. */
  file?: string;
  /** That file has not been saved yet. */
  isNew?: boolean;
  /** A new object whenever what is shown should be read again. */
  revision: object;
}

export const useBrowsing = create<Browsing>(() => ({ folder: 'projects', revision: {} }));

export function browse(folder: string, file?: string, isNew?: boolean): void {
  openPage('projects');
  useBrowsing.setState({ folder, file, isNew, revision: {} });
}
