import { ArchiveRestore, Bell, FolderGit2, GitBranch, Play, Plus, Server, Settings, SquareKanban } from 'lucide-react';
import type { ReactNode } from 'react';
import { NeedsYouButton } from '../needs-you/needs-you-button';
import { openSettings } from '../settings/state';
import { openDialog } from '../state/dialogs';
import { openPage } from '../state/navigation';
import { useDemo } from '../teams/use-demo';
import { Button } from '../ui/button';
import { useQuery } from '../ui/use-query';
import { Logo } from './logo';
import { Readiness } from './readiness';

const STEPS = [
  {
    icon: GitBranch,
    title: 'Launch',
    text: 'Pick a template, a repository and a goal. Each agent gets a terminal and a worktree.',
  },
  {
    icon: SquareKanban,
    title: 'Watch',
    text: 'Follow the board, the dependency graph, every terminal and all mail, live.',
  },
  { icon: Bell, title: 'Decide', text: 'Plans and shutdowns wait in one queue until you approve or reject them.' },
];

export function FirstRun(): ReactNode {
  const demo = useDemo();
  const removed = useQuery('removed.list', {}).value ?? [];
  return (
    <main className="flex flex-1 overflow-y-auto p-8">
      <div className="m-auto flex max-w-180 flex-col items-center text-center">
        <Logo size={48} />
        <h1 className="mt-5 text-xl font-semibold tracking-tight">Welcome to Swarmdeck</h1>
        <p className="mt-1.5 text-lg text-muted">Supervise a team of coding agents from one window.</p>
        <div className="mt-7 flex gap-2 *:min-h-8 *:min-w-34">
          <Button variant="primary" icon={Plus} onClick={() => openDialog({ name: 'new-team' })}>
            New team
          </Button>
          <Button icon={Play} isBusy={demo.isBusy} onClick={demo.run}>
            Run the demo
          </Button>
        </div>
        <p className="mt-3 text-sm text-faint">
          The demo runs five scripted agents in a scratch repository. It needs no API key.
        </p>
        <div className="mt-10 rounded-xl border bg-canvas">
          <ol className="grid grid-cols-3 divide-x text-left">
            {STEPS.map(({ icon: Icon, title, text }) => (
              <li key={title} className="p-5">
                <h2 className="flex items-center gap-2 font-medium">
                  <Icon className="text-accent" />
                  {title}
                </h2>
                <p className="mt-1.5 text-muted">{text}</p>
              </li>
            ))}
          </ol>
          <Readiness />
        </div>
        {removed.length > 0 && (
          <Button
            variant="ghost"
            icon={ArchiveRestore}
            onClick={() => openDialog({ name: 'removed' })}
            className="mt-6"
          >
            Recently removed
          </Button>
        )}
      </div>
      <div className="fixed bottom-3 left-2 flex">
        <Button variant="ghost" icon={Settings} onClick={() => openSettings()}>
          Settings
        </Button>
        <Button variant="ghost" icon={FolderGit2} onClick={() => openPage('projects')}>
          Projects
        </Button>
        <Button variant="ghost" icon={Server} onClick={() => openPage('machines')}>
          Machines
        </Button>
      </div>
      <div className="fixed top-4.5 right-4">
        <NeedsYouButton />
      </div>
    </main>
  );
}
