import { useEffect, useMemo, useState } from 'react';
import { useShownTasks } from '../tasks/shown-tasks';
import { type Layout, structureOf } from './structure';

/** So that coming back to the same graph shows it at once. */
let lastShown: { structure: string; layout: Layout } | undefined;

/** The latest finished layout of the team's tasks. Changes made while one is computed are laid out together next. */
export function useLayout(folded?: ReadonlySet<string>): Layout | undefined {
  const tasks = useShownTasks((all) => all);
  const structure = useMemo(() => JSON.stringify(structureOf(tasks, folded)), [tasks, folded]);
  const [worker, setWorker] = useState<Worker>();
  const known = lastShown?.structure === structure ? lastShown : undefined;
  const [asked, setAsked] = useState(known?.structure);
  const [isBusy, setIsBusy] = useState(false);
  const [result, setResult] = useState<Layout | Error | undefined>(known?.layout);

  useEffect(() => {
    const started = new Worker(new URL('./layout-worker.ts', import.meta.url), { type: 'module' });
    started.onerror = ({ message }): void => setResult(new Error(`The graph could not be laid out. ${message}`));
    started.onmessage = ({ data }): void => {
      setResult(data);
      setIsBusy(false);
    };
    setWorker(started);
    return () => started.terminate();
  }, []);

  useEffect(() => {
    if (!worker || isBusy || asked === structure) return;
    worker.postMessage(structure);
    setAsked(structure);
    setIsBusy(true);
  }, [worker, isBusy, asked, structure]);

  useEffect(() => {
    if (asked && !isBusy && result && !(result instanceof Error)) lastShown = { structure: asked, layout: result };
  }, [asked, isBusy, result]);

  if (result instanceof Error) throw result;
  return result;
}
