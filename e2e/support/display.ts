import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hasDisplay, withDisplay } from '../../build/setup/display.mjs';

/** Where there is no display, gives this process a virtual one. Windows on different ones do not fight for the keys. */
export async function provideDisplay(workerIndex: number): Promise<() => Promise<unknown>> {
  if (hasDisplay()) return async () => {};
  const [file, ...args] = withDisplay(['sh', '-c', 'echo "$DISPLAY $XAUTHORITY"; read -r end']);
  // Two that look for a free number from the same start can both take it.
  const server = spawn(file, [`--server-num=${200 + 20 * workerIndex}`, ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const [printed] = await once(server.stdout, 'data');
  [process.env.DISPLAY, process.env.XAUTHORITY] = String(printed).trim().split(' ');
  return () => {
    server.stdin.end();
    return once(server, 'exit');
  };
}
