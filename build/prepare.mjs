// npm runs this before it packs, after it installs in a checkout, and when it installs from a git address.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from './setup/bundles.mjs';
import { npm, ROOT, run, stop } from './setup/run.mjs';

const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (isGlobal && !copies && ROOT.includes('git-clone')) {
  stop('Add --install-links. Without it, npm links a global package to a temporary clone that it then deletes.');
}
// For a global install, npm puts the build tools anywhere but here.
if (!existsSync(join(ROOT, 'node_modules/electron-vite'))) {
  run(npm('ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'));
}
buildIfStale();
