import { startSupervisor } from '../supervisor';
import { openDataDir } from '../wire/data-dir';
import { readClaim } from '../wire/holder';
import { outliveLogFailures } from '../wire/outlive-log';
import { ownBundle } from '../wire/own-files';
import { ownProgram, startDetached } from '../wire/start-detached';
import { requireCurrentNode } from './node-version';
import { runCommandLine } from './run-command-line';
import { untilReplaced } from './until-replaced';

/** Hosts the supervisor while no app does. False, at once, if the folder has one that stays. */
export async function hostHeadless(folder: string, { takesOver = false, isRevived = false }): Promise<boolean> {
  // After an update, it may have been started by a release that ran on an older one.
  requireCurrentNode();
  outliveLogFailures();
  const dataDir = openDataDir(folder);
  const supervisor = await startSupervisor({
    dataDir,
    host: 'headless',
    takesOver,
    handlers: { 'cli.run': runCommandLine },
  });
  if (!supervisor) return false;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void supervisor.close());
  // `daemon stop` may have ended the terminals while this was starting for their sake.
  if (isRevived && !readClaim(dataDir, 'pty-host').holder) void supervisor.close();
  // An update takes away code that this process has yet to load, so it makes way for the new release.
  const isOutdated = await Promise.race([untilReplaced(ownBundle('headless')).then(() => true), supervisor.closed]);
  await supervisor.close();
  // One that takes over is a service, which whatever started it starts again.
  if (isOutdated && !takesOver) await startDetached(dataDir, 'supervisor', ownProgram('headless', dataDir));
  return true;
}
