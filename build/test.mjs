import { installAgentClis, installDependencies } from './setup/dependencies.mjs';
import { requireDisplay } from './setup/display.mjs';
import { provideElectron } from './setup/electron.mjs';
import { npm, run } from './setup/run.mjs';
import { requireProgram } from './setup/system-packages.mjs';

installDependencies();
installAgentClis();
Object.assign(process.env, provideElectron().env);
requireProgram('git');
if (!process.env.CHROMIUM) requireProgram('chromium');
if (process.platform !== 'win32') requireProgram('ps');
requireDisplay();

for (const script of ['lint', 'typecheck', 'build']) run(npm('run', script));
run(npm('exec', '--', 'vitest', 'run'));
run(npm('exec', '--', 'playwright', 'test'));
