import { outliveLogFailures } from '../wire/outlive-log';
import { runHost } from './host';

const [dataDir] = process.argv.slice(2);
if (!dataDir) throw new Error('Usage: pty-host <data folder>');

// One terminal's fault must not take every other agent down with it.
const logFault = (error: unknown): void => console.error(error);

outliveLogFailures();
runHost(dataDir, () => process.on('uncaughtException', logFault)).then(
  () => process.exit(0),
  (error) => {
    logFault(error);
    process.exit(1);
  },
);
