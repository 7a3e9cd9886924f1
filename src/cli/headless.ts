import { watchFile } from 'node:fs';
import { messageOf } from '../core/failure';
import { startSupervisor } from '../supervisor';
import { chooseDataDir, openDataDir } from '../wire/data-dir';
import { readClaim } from '../wire/holder';
import { ownBundle } from '../wire/own-files';
import { ownProgram, REVIVED_FLAG, startDetached } from '../wire/start-detached';
import { runCommandLine } from './run-command-line';

const UPDATE_POLL_MS = 2000;

/** Hosts the supervisor while no app does. It returns at once if the folder already has one. */
async function host(folder: string): Promise<void> {
  const dataDir = openDataDir(folder);
  const supervisor = await startSupervisor({
    dataDir,
    host: 'headless',
    handlers: { 'cli.run': runCommandLine },
  });
  if (!supervisor) return;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void supervisor.close());
  // `daemon stop` may have ended the terminals while this was starting for their sake.
  if (process.argv.includes(REVIVED_FLAG) && !readClaim(dataDir, 'pty-host').holder) void supervisor.close();
  const isOutdated = await Promise.race([untilUpdated().then(() => true), supervisor.closed]);
  if (!isOutdated) return;
  await supervisor.close();
  await startDetached(dataDir, 'supervisor', ownProgram('headless', dataDir));
}

/** An update takes away code that this process has yet to load, so it makes way for the new release. */
function untilUpdated(): Promise<void> {
  return new Promise((resolve) => {
    watchFile(ownBundle('headless'), { interval: UPDATE_POLL_MS }, (now) => now.isFile() && resolve());
  });
}

host(process.argv[2] ?? chooseDataDir(process.env)).then(
  () => process.exit(0),
  (error) => {
    console.error(messageOf(error));
    process.exit(1);
  },
);
