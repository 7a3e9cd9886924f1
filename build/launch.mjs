#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { buildIfStale } from './setup/bundles.mjs';
import { installDependencies } from './setup/dependencies.mjs';
import { hasDisplay } from './setup/display.mjs';
import { provideElectron } from './setup/electron.mjs';
import { IS_CHECKOUT, IS_ROOT, ROOT, stop } from './setup/run.mjs';

if (IS_CHECKOUT) {
  installDependencies();
  buildIfStale();
}
const electron = provideElectron();
if (!hasDisplay()) {
  stop(`Swarmdeck is built, but there is no display to open it on. You can:
  start it from a desktop session, or over ssh -X
  start it on a virtual display:   xvfb-run -a ${IS_CHECKOUT ? 'npm start' : 'swarmdeck'}
  run the demo without a window:   ${IS_CHECKOUT ? 'node out/main/clawteam.cjs' : 'clawteam'} demo --auto-approve`);
}

// Chromium's sandbox refuses to run as root. Editors' terminals can leak the variable that turns Electron into Node.
const app = spawn(electron.binary, [ROOT, ...(IS_ROOT ? ['--no-sandbox'] : []), ...process.argv.slice(2)], {
  env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  stdio: 'inherit',
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.kill(signal));
app.on('exit', (code) => process.exit(code ?? 1));
