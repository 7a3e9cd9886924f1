import { Unplug } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { call, disconnected, isDesktop } from '../connection';
import { useSharedServer } from '../state/shared-server';
import { Button } from '../ui/button';

const RETRY_MS = 1000;

const useIsLost = create(() => false);
disconnected.on(() => useIsLost.setState(!isDesktop));

/** In a browser or on a shared server, takes the page's place while what it shows may be out of date, and loads it again when it can. */
export function WhileConnected({ children }: { children: ReactNode }): ReactNode {
  const { problem } = useSharedServer();
  return useIsLost() || problem ? <ConnectionLost problem={problem} /> : children;
}

function ConnectionLost({ problem }: { problem?: string }): ReactNode {
  useEffect(() => {
    // The app does the trying.
    if (isDesktop) return;
    const timer = setInterval(async () => {
      const answer = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
      if (answer) location.reload();
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <main role="alert" className="flex h-dvh flex-col items-center justify-center gap-2 p-6 text-center">
      <Unplug className="size-6 text-faint" />
      <h1 className="text-lg font-semibold">Connection lost</h1>
      <p className="text-muted">Your agents keep running. This page comes back when it can reach Swarmdeck again.</p>
      {problem && (
        <>
          <p className="max-w-120 text-muted select-text">{problem}</p>
          <Button className="mt-2" onClick={() => call('desktop.useServer', {})}>
            Use this computer instead
          </Button>
        </>
      )}
    </main>
  );
}
