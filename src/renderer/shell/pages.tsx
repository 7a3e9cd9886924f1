import { FolderGit2, LayoutTemplate, type LucideIcon, Server } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { PageName } from '../state/navigation';

export interface Page {
  name: PageName;
  label: string;
  icon: LucideIcon;
  /** Fills the space under the page's title. */
  view: ComponentType;
}

/** What belongs to no team. Each has a row in the sidebar and a command. */
export const PAGES: Page[] = [
  {
    name: 'projects',
    label: 'Projects',
    icon: FolderGit2,
    view: lazy(async () => ({ default: (await import('../projects/projects')).Projects })),
  },
  {
    name: 'templates',
    label: 'Templates',
    icon: LayoutTemplate,
    view: lazy(async () => ({ default: (await import('../templates/templates')).Templates })),
  },
  {
    name: 'machines',
    label: 'Machines',
    icon: Server,
    view: lazy(async () => ({ default: (await import('../machines/machines')).Machines })),
  },
];
