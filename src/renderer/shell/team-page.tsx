import { PanelBottom } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { lazy, type ReactNode, Suspense, useDeferredValue } from 'react';
import { HarnessStrip } from '../harness/harness-strip';
import { Inspector } from '../inspector/inspector';
import { KickoffStrip } from '../kickoff/kickoff-strip';
import { openTab, type TabName, useNavigation } from '../state/navigation';
import { usePreferences } from '../state/preferences';
import { useIsTeamLoaded } from '../state/team-view';
import { NewTaskButton } from '../tasks/new-task-button';
import { ResumeBanner } from '../teams/team-controls';
import { toggleDock } from '../terminals/state';
import { IconButton } from '../ui/button';
import { ErrorBoundary } from '../ui/error-boundary';
import { describeKeys } from '../ui/shortcut';
import { DamagedFiles } from './damaged-files';
import { Header } from './header';
import { MainPanel } from './panel';
import { TABS } from './tabs';
import { DOCK_KEYS, useTeamCommands } from './use-team-commands';

const Dock = lazy(async () => ({ default: (await import('../terminals/dock')).Dock }));

export function TeamPage(): ReactNode {
  const tab = useNavigation((navigation) => navigation.tab);
  const isLoaded = useIsTeamLoaded();
  // The last view stays up while the next one's code loads.
  const shownTab = useDeferredValue(tab);
  const View = (TABS.find(({ name }) => name === shownTab) ?? TABS[0]).view;
  const isDockOpen = usePreferences((preferences) => preferences.isDockOpen);
  // A terminal has one size, so it is shown in one place.
  const hasDock = shownTab !== 'terminals';
  useTeamCommands();
  return (
    <Tabs.Root asChild value={tab} onValueChange={(name) => openTab(name as TabName)}>
      <MainPanel>
        <Header />
        <div className="flex h-10 shrink-0 items-center justify-between border-b px-2">
          <Tabs.List aria-label="Views" className="flex gap-1 max-sm:overflow-x-auto">
            {TABS.map(({ name, label, icon: Icon, badge }) => (
              <Tabs.Trigger
                key={name}
                value={name}
                aria-describedby={`${name}-badge`}
                className="flex h-7 items-center gap-1.5 rounded-md px-2.5 font-medium text-muted hover:bg-hover hover:text-ink aria-selected:bg-active aria-selected:text-ink"
              >
                <Icon className="max-xl:hidden" />
                {label}
                {/* A tab keeps its name, whatever its count. */}
                <span id={`${name}-badge`} aria-hidden className="contents">
                  {badge}
                </span>
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <div className="flex items-center gap-1">
            <NewTaskButton />
            <IconButton
              icon={PanelBottom}
              label="Terminal dock"
              title={`Terminal dock (${describeKeys(DOCK_KEYS)})`}
              aria-pressed={hasDock && isDockOpen}
              disabled={!hasDock}
              onClick={toggleDock}
              className="aria-pressed:bg-active aria-pressed:text-ink"
            />
          </div>
        </div>
        <DamagedFiles />
        <ResumeBanner />
        <HarnessStrip />
        <KickoffStrip />
        <div className="flex min-h-0 flex-1">
          <div className="flex min-w-0 flex-1 flex-col">
            <Tabs.Content value={tab} tabIndex={-1} className="isolate min-h-0 flex-1 outline-none">
              <Suspense>
                <ErrorBoundary key={shownTab}>{isLoaded && <View />}</ErrorBoundary>
              </Suspense>
            </Tabs.Content>
            <Suspense>{isLoaded && hasDock && isDockOpen && <Dock />}</Suspense>
          </div>
          <Inspector />
        </div>
      </MainPanel>
    </Tabs.Root>
  );
}
