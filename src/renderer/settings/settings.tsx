import {
  AppWindow,
  Bell,
  Boxes,
  ChevronLeft,
  Globe,
  GraduationCap,
  IdCard,
  type LucideIcon,
  Package,
  SlidersHorizontal,
  SquareTerminal,
  Stethoscope,
  Users,
  Webhook,
} from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { MainPanel, PageHeader } from '../shell/panel';
import { ErrorBoundary } from '../ui/error-boundary';
import { ListRow } from '../ui/list';
import { AgentClis } from './sections/agent-clis';
import { Browser } from './sections/browser';
import { General } from './sections/general';
import { Health } from './sections/health';
import { Hooks } from './sections/hooks';
import { Installation } from './sections/installation';
import { Notifications } from './sections/notifications';
import { Presets } from './sections/presets';
import { Profiles } from './sections/profiles';
import { SharedServer } from './sections/shared-server';
import { Skill } from './sections/skill';
import { WindowSettings } from './sections/window';
import { closeSettings, openSettings, readAgain, usePlace } from './state';

const SECTIONS: { name: string; icon: LucideIcon; view: ComponentType }[] = [
  { name: 'General', icon: SlidersHorizontal, view: General },
  { name: 'Window', icon: AppWindow, view: WindowSettings },
  { name: 'Profiles', icon: IdCard, view: Profiles },
  { name: 'Presets', icon: Boxes, view: Presets },
  { name: 'Agent CLIs', icon: SquareTerminal, view: AgentClis },
  { name: 'Skill', icon: GraduationCap, view: Skill },
  { name: 'Notifications', icon: Bell, view: Notifications },
  { name: 'Hooks', icon: Webhook, view: Hooks },
  { name: 'Browser', icon: Globe, view: Browser },
  { name: 'Installation', icon: Package, view: Installation },
  { name: 'Shared server', icon: Users, view: SharedServer },
  { name: 'Health', icon: Stethoscope, view: Health },
];

export function Settings(): ReactNode {
  const { section, item } = usePlace();
  const View = SECTIONS.find(({ name }) => name === section)?.view ?? General;
  // The config file is not watched, and the person may come back from changing it.
  useEffect(() => {
    addEventListener('focus', readAgain);
    return () => removeEventListener('focus', readAgain);
  }, []);
  return (
    <>
      <div className="flex w-48 shrink-0 flex-col px-2 xl:w-58">
        <div className="mt-2 flex h-12 items-center">
          <ListRow onClick={closeSettings}>
            <ChevronLeft />
            Back to teams
          </ListRow>
        </div>
        <nav aria-label="Settings" className="flex flex-col gap-px">
          {SECTIONS.map(({ name, icon: Icon }) => (
            <ListRow key={name} isCurrent={name === section} onClick={() => openSettings(name)}>
              <Icon />
              {name}
            </ListRow>
          ))}
        </nav>
      </div>
      <MainPanel>
        <PageHeader>Settings</PageHeader>
        <div key={`${section}/${item}`} className="flex-1 overflow-y-auto [scrollbar-gutter:stable]">
          <ErrorBoundary>
            <View />
          </ErrorBoundary>
        </div>
      </MainPanel>
    </>
  );
}
