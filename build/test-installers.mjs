import { withDisplay } from './setup/display.mjs';
import { provideElectron } from './setup/electron.mjs';
import { npm, run } from './setup/run.mjs';

run(npm('run', '--silent', 'package'));
Object.assign(process.env, provideElectron().env);
run(withDisplay(npm('exec', '--', 'playwright', 'test', '--config=e2e/installers')));
